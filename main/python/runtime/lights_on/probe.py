"""Calls the loaded file's functions as the checks ask (main/grading/checks/protocol.ts)."""

import contextlib
import copy
import functools
import itertools
import marshal
import random

from . import loader, script, stage

# In the meter's units. A long game of an ordinary solution takes about a fiftieth of a call's budget.
CALL_BUDGET = 10_000
REPEAT_BUDGET = 100
LONGEST_REPLY = 1_000_000

# The file's variables as loading left them, and those among them that a call could change in place.
_loaded = {}
_collections = {}


def _is_small_collection(name, value):
    return type(value) in (list, dict, set) and not name.startswith("__") and len(value) <= 1000


def _reset(bindings):
    """Puts the file's variables back as loading left them, with these functions in place of the last ones."""
    if not _loaded:
        _loaded.update(loader.namespace)
        _collections.update((name, value) for name, value in _loaded.items() if _is_small_collection(name, value))
    loader.namespace.clear()
    loader.namespace.update(_loaded)
    if _collections:
        with contextlib.suppress(Exception):
            loader.namespace.update(copy.deepcopy(_collections))
    for name, function in bindings.items():
        loader.namespace[name] = loader.functions[function]


def _watched(function):
    def showing(board, *rest):
        stage.current.show(board, False, {})
        return function(board, *rest)

    return showing


def _sized(board, sizes, dealer=None):
    """The arguments for a function that is told the board's size: see Sizing in the protocol."""
    rows = board if isinstance(board[0], list) else [board]
    numbers = [len(rows[0] if size == "width" else rows) for size in sizes]
    if not dealer:
        return [board, *numbers]
    pieces = itertools.cycle([board] if dealer["whole"] else rows)
    loader.namespace[dealer["name"]] = lambda *_, **__: copy.deepcopy(next(pieces))
    return numbers


def _observe(function, probe, arguments, sizing):
    if sizing:
        arguments = _sized(arguments[0], **sizing)
    run = script.Script(probe.get("clicks", ()), probe.get("typed"), probe.get("mostShows"))
    ending = run.run(lambda: function(*arguments))
    argument = script.encode(arguments[0]) if arguments and ending == script.RETURNED_NONE else "null"
    text = '{"events":[%s],"ending":%s,"argument":%s}' % (",".join(run.events), ending, argument)
    return text, run.ending and run.ending["kind"] == "endless"


@functools.cache
def _first_number(seed):
    return random.Random(seed).random()


def _run(function, bindings, probe, setting, sizing):
    _reset(bindings)
    if setting:
        loader.namespace[setting["name"]] = setting["value"]
    if "watch" in probe:
        loader.namespace[probe["watch"]] = _watched(loader.namespace.get(probe["watch"]))
    if "expression" in probe:
        function = lambda: repr(eval(probe["expression"].strip(), loader.namespace))[: probe["longest"]]
    seed = probe.get("seed", 1)
    untouched = _first_number(seed)
    random.seed(seed)
    repeat = probe.get("repeat", 1)
    # Each call gets its own copy, and this is the quickest way to make one.
    arguments = marshal.dumps(probe["args"])
    calls, size = [], 0
    stage.host.budget(CALL_BUDGET + REPEAT_BUDGET * repeat)
    for _ in range(repeat):
        text, endless = _observe(function, probe, marshal.loads(arguments), sizing)
        if endless and calls:
            # The calls share a budget, so this one may only have come last. The app asks again if it needs more.
            break
        calls.append(text)
        size += len(text)
        if endless or size > LONGEST_REPLY:
            break
    work = stage.host.budget()
    drew = "true" if random.random() != untouched else "false"
    return '{"calls":[%s],"drew":%s,"work":%d}' % (",".join(calls), drew, work), work


def run_all(function, bindings, probes, setting=None, sizing=None):
    """Answers the first probes only if they are costly, so that no request takes long. The app asks again."""
    replies, total = [], 0
    for probe in probes:
        reply, work = _run(loader.functions[function], bindings, probe, setting, sizing)
        replies.append(reply)
        total += work + len(reply) // 100
        if total >= CALL_BUDGET:
            break
    return "[%s]" % ",".join(replies)
