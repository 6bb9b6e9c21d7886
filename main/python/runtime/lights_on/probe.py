"""Calls the loaded file's functions as the checks ask (main/grading/checks/protocol.ts)."""

import contextlib
import copy
import json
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


def _observe(function, probe, arguments):
    run = script.Script(probe.get("clicks", ()), probe.get("typed"), probe.get("mostShows"))
    ending = run.run(lambda: function(*arguments))
    argument = script.encode(arguments[0]) if ending == script.RETURNED_NONE else "null"
    text = '{"events":[%s],"ending":%s,"argument":%s}' % (",".join(run.events), ending, argument)
    return text, run.ending and run.ending["kind"] == "endless"


def _run(function, bindings, probe):
    _reset(bindings)
    if "watch" in probe:
        loader.namespace[probe["watch"]] = _watched(loader.namespace.get(probe["watch"]))
    seed = probe.get("seed", 1)
    random.seed(seed)
    untouched = random.random()
    random.seed(seed)
    repeat = probe.get("repeat", 1)
    arguments = json.dumps(probe["args"])
    calls, size = [], 0
    stage.host.budget(CALL_BUDGET + REPEAT_BUDGET * repeat)
    for _ in range(repeat):
        text, endless = _observe(function, probe, json.loads(arguments))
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


def run_all(function, bindings, probes):
    """Answers the first probes only if they are costly, so that no request takes long. The app asks again."""
    replies, total = [], 0
    for probe in probes:
        reply, work = _run(loader.functions[function], bindings, probe)
        replies.append(reply)
        total += work + len(reply) // 100
        if total >= CALL_BUDGET:
            break
    return "[%s]" % ",".join(replies)
