"""Makes a check's call again, or goes through a run at the prompt again, and records it: see main/stepper/record.ts."""

import ast
import contextlib
import gc
import json
import signal
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType
from typing import Any

from .. import journal, loader, probe, program, script, shell, stage
from ..stage import FILE
from . import instrument
from .recorder import BREAKPOINT, INPUT, LONGEST_PRINT, PRINT, SHOW, Extent, recorder

# In the meter's units. Recording takes some thirty times the work, so a check's own budget would cut it short.
MOST_WORK = 10 * script.MOST_WORK

type Rewrite = Callable[[ast.Module | ast.Interactive], None]

_has_instrumented_file = False


class _Tap:
    """Stands before a stage, and logs what passes."""

    def __init__(self, inner: Any, answers_to_pause: int) -> None:  # noqa: ANN401
        self.inner = inner
        self.answers_left = answers_to_pause
        # The step of the first breakpoint after the last answer, which is where the run itself has paused.
        self.breakpoint_at: int | None = None

    def __getattr__(self, name: str) -> object:
        return getattr(self.inner, name)

    def write(self, text: str) -> None:
        recorder.note(PRINT, text if len(text) <= LONGEST_PRINT else "…" + text[-LONGEST_PRINT:])
        self.inner.write(text)

    def show(self, board: object, is_grid: bool, colors: object) -> None:
        recorder.note(SHOW, board)
        self.inner.show(board, is_grid, colors)

    def click(self, function: str, prompt: str) -> tuple[int, int]:
        return self._taken(self.inner.click(function, prompt))

    def typed(self, prompt: str) -> str:
        recorder.note(PRINT, prompt[-LONGEST_PRINT:])
        line = self._taken(self.inner.typed(prompt))
        recorder.note(PRINT, line[:LONGEST_PRINT] + "\n")
        return line

    def _taken[T](self, answer: T) -> T:
        recorder.note(INPUT, answer)
        self.answers_left -= 1
        return answer

    def pause(self) -> None:
        recorder.note(BREAKPOINT, None)
        if self.answers_left == 0 and self.breakpoint_at is None:
            self.breakpoint_at = recorder.steps
            recorder.count_no_further()

    def end_slice(self) -> None:
        self.inner.work += journal.host().budget(script.SLICE)
        if self.inner.ending or self.inner.work > MOST_WORK:
            self.inner.cut("unfinished")


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_in(constant)


def _instrument_functions(source: dict[str, Any]) -> None:
    """Gives every function of the file instrumented code. It stays the same object, whatever names it has by now."""
    global _has_instrumented_file
    if _has_instrumented_file:
        return
    _has_instrumented_file = True
    codes: dict[tuple[str, int], list[CodeType]] = {}
    for statement in program.statements(source):
        # What Python cannot compile has made no function.
        with contextlib.suppress(SyntaxError):
            if isinstance(statement, ast.stmt):
                module = ast.Module(instrument.statements([statement]), [])
                for code in _codes_in(compile(module, FILE, "exec", dont_inherit=True)):
                    codes.setdefault((code.co_qualname, code.co_firstlineno), []).append(code)
    # The runtime's own objects were frozen when the snapshot was made, so this list is short.
    for function in gc.get_objects():
        if type(function) is FunctionType and function.__code__.co_filename == FILE:
            found = codes.get((function.__code__.co_qualname, function.__code__.co_firstlineno), [])
            # Two lambdas on one line cannot be told apart, and run unrecorded.
            if len(found) == 1:
                function.__code__ = found[0]


def _after_file(tree: ast.AST, source: dict[str, Any]) -> None:
    """Numbers the lines of a call or an entry on from the file's last, so that a span alone tells the two apart."""
    ast.increment_lineno(tree, source["text"].count("\n") + 1)


def _begin(answers_to_pause: int = -1) -> _Tap:
    tap = _Tap(stage.current, answers_to_pause)
    stage.use(tap)
    recorder.begin()
    return tap


def _reply(taps: list[_Tap], **more: object) -> str:
    breakpoint_at = taps[0].breakpoint_at if taps else None
    return json.dumps({"steps": recorder.steps, "wasCut": recorder.was_cut, "breakpointAt": breakpoint_at, **more})


def record_call(source: dict[str, Any], replay: dict[str, Any], extent: Extent) -> str:
    """Needs the file to have been loaded for the checks."""
    taps: list[_Tap] = []
    # The brackets let an expression span lines.
    tree = ast.parse(f"(\n{replay['call']}\n)", mode="eval")
    ast.increment_lineno(tree, -1)
    _after_file(tree, source)

    def recorded() -> object:
        taps.append(_begin())
        return eval(code, loader.namespace)

    with recorder.recording(extent):
        journal.host().budget()
        _instrument_functions(source)
        code = compile(ast.Expression(instrument.expression(tree.body)), "<call>", "eval", dont_inherit=True)
        recorder.add_sites(0)
        probe.set_up(replay)
        journal.host().budget(script.SLICE)
        for _ in range(replay.get("repeat", 1) - 1):
            probe.make_call(replay, None)
        # A probe's argument can be any object.
        run, ending = probe.make_call({**replay, "call": "_()"}, recorded)
        journal.host().budget()
    return _reply(taps, ending=json.loads(ending), events=json.loads(f"[{','.join(run.events)}]"))


def record_run(source: dict[str, Any], run: dict[str, Any], extent: Extent) -> str:
    """Goes through a run's entries, and records the last. The first entry is the file itself."""
    taps: list[_Tap] = []
    *earlier, last = run["entries"]

    def recorded(tree: ast.Module | ast.Interactive) -> None:
        first = len(instrument.sites) if taps else 0
        if isinstance(tree, ast.Interactive):
            _instrument_functions(source)
            _after_file(tree, source)
        tree.body = instrument.statements(tree.body)
        recorder.add_sites(first)
        if not taps:
            taps.append(_begin(len(last["answers"]) if last["state"] == "paused" else -1))

    def go_through(entry: dict[str, Any], ending: type[BaseException], rewrite: Rewrite | None) -> journal.Replayed:
        replayed = journal.Replayed(entry, ending)
        journal.use(replayed)
        if entry is run["entries"][0]:
            shell.run_file(source, run["seed"], run["forgiving"], rewrite)
        else:
            shell.enter(entry["text"], rewrite)
        journal.host().budget()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        return replayed

    is_faithful = all([go_through(entry, KeyboardInterrupt, None).is_faithful for entry in earlier])
    with recorder.recording(extent):
        replayed = go_through(last, script.Cut, recorded)
    is_faithful = is_faithful and (replayed.is_faithful or recorder.was_cut)
    return _reply(taps, ending=replayed.ending, isFaithful=is_faithful)
