"""Calls the loaded file's functions as the checks ask (shared/checks/probe.ts)."""

import contextlib
import copy
import functools
import itertools
import marshal
import random

from . import loader, script, stage

# In the meter's units. No more calls are begun in a request that has done this much.
WORK_FOR_A_REQUEST = 20_000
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


def _dealing(pieces):
    pieces = itertools.cycle(pieces)
    return lambda *_, **__: copy.deepcopy(next(pieces))


@functools.cache
def _compiled(call):
    # The brackets let an expression span lines.
    return compile(f"(\n{call}\n)", "<call>", "eval", dont_inherit=True)


def set_up(probe):
    """Puts the file, and its source of chance, in the state that a probe starts from."""
    _reset(probe.get("bindings", {}))
    if "setting" in probe:
        loader.namespace[probe["setting"]["name"]] = probe["setting"]["value"]
    if "watch" in probe:
        loader.namespace[probe["watch"]] = _watched(loader.namespace.get(probe["watch"]))
    random.seed(probe.get("seed", 1))


def make_call(probe, argument):
    """Makes a probe's call once, after `set_up`. Gives the script that it ran under, and its ending as JSON."""
    if "dealer" in probe:
        loader.namespace[probe["dealer"]["name"]] = _dealing(probe["dealer"]["deals"])
    run = script.Script(
        probe.get("clicks", ()),
        probe.get("typed"),
        probe.get("mostShows", script.MOST_SHOWS),
        probe.get("mostLines", script.MOST_LINES),
        probe.get("muted", ()),
    )

    def action():
        value = eval(_compiled(probe["call"]), loader.namespace, None if argument is None else {"_": argument})
        return repr(value)[: probe["longestRepr"]] if "longestRepr" in probe else value

    return run, run.run(action)


@functools.cache
def _first_number(seed):
    return random.Random(seed).random()


def _run(probe):
    set_up(probe)
    # Each call gets its own copy, and this is the quickest way to make one.
    packed = marshal.dumps(probe.get("argument"))
    calls, size, work = [], 0, 0
    stage.host.budget(script.SLICE)
    for _ in range(probe.get("repeat", 1)):
        argument = marshal.loads(packed)
        run, ending = make_call(probe, argument)
        left = script.encode(argument) if ending == script.RETURNED_NONE else "null"
        calls.append('{"events":[%s],"ending":%s,"argument":%s}' % (",".join(run.events), ending, left))
        size += len(calls[-1])
        work += run.work
        # The app asks again if it needs more.
        if size > LONGEST_REPLY or work > WORK_FOR_A_REQUEST or run.ending and run.ending["kind"] == "endless":
            break
    work += stage.host.budget()
    drew = "true" if random.random() != _first_number(probe.get("seed", 1)) else "false"
    is_endless = run.ending and run.ending["kind"] == "endless"
    return '{"calls":[%s],"drew":%s,"work":%d}' % (",".join(calls), drew, work), work, is_endless


def run_all(probes):
    """Answers the first probes only if they are costly, so that no request takes long. The app asks again."""
    replies, size, total = [], 0, 0
    for probe in probes:
        reply, work, is_endless = _run(probe)
        replies.append(reply)
        size += len(reply)
        total += work
        if is_endless or total > WORK_FOR_A_REQUEST or size > LONGEST_REPLY:
            break
    return "[%s]" % ",".join(replies)
