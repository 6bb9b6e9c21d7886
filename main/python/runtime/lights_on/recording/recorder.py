"""Takes the reports of instrumented code, and sends them on as a log: see main/stepper/log-reader.ts.

The log is pairs. A site's number goes with its value, and each code below with what its comment says.
"""

import builtins
import contextlib
import itertools
import json
import sys
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any, TypedDict

from .. import journal
from ..script import Cut
from . import instrument
from .values import CONTAINERS, LARGEST, Values, text_of

SITES = -1  # Every site.
CHANGE = -2  # A container's number, kind and length, and an index with the items from there on that are new.
CALL = -3  # A call begins: its function's site, its caller's number, and the span of the expression that made it.
VARIABLES = -4  # Of a call that began before the recording did, by name.
RUNNING = -5  # The number of the call that runs from here on.
BIND = -6  # The values of the variables that the next site binds.
RAISE = -7  # An error's type and message, and the span that raised it.
PRINT = -8  # Text.
SHOW = -9  # The value shown.
INPUT = -10  # A click as [column, row], or a typed line.
BREAKPOINT = -11  # Nothing.

LONGEST_LOG = 12_000_000
LONGEST_PRINT = 2000
MOST_ITEMS_KEPT_ALIVE = 20_000_000
# Within what the sandbox passes on in one message.
LONGEST_PIECE = 90_000
# The recorder's own calls must not be what takes a program over the recursion limit.
RECURSION_ROOM = 20

_TOOL = 3
_monitoring = sys.monitoring
_get_frame = sys._getframe
# The shell and the checks each put their own in its place.
_set_recursion_limit = sys.setrecursionlimit


class Extent(TypedDict):
    """Which steps are logged. Past them the program runs on until it has made `counted` steps, and is then cut."""

    skipped: int
    kept: int
    counted: int


def _span(frame: FrameType, offset: int) -> tuple[int, ...]:
    line, end_line, column, end_column = next(itertools.islice(frame.f_code.co_positions(), offset // 2, None))
    return (line or 0, column or 0, end_line or 0, end_column or 0)


def _is_call(frame: FrameType) -> bool:
    """A generator expression has a frame of its own, but reads as part of the line that uses it."""
    return instrument.RECORDER in frame.f_code.co_names and frame.f_code.co_name != "<genexpr>"


class Recorder:
    def __init__(self) -> None:
        self._reset({"skipped": 0, "kept": 0, "counted": 0})

    def _reset(self, extent: Extent) -> None:
        self.extent = extent
        self.is_logging = self.is_full = self.is_over = self.was_cut = False
        self.steps = self.size = 0
        # The step at which there is next something to do besides logging.
        self.due = sys.maxsize
        self.log: list[Any] = []
        self.values = Values(lambda change: self.log.extend((CHANGE, change)))
        self.frame: FrameType | None = None
        self.call = self.last_call = -1
        # By the id of a frame. A new frame first reports that it is entered, so a stale id is never read.
        self.functions: dict[int, int] = {}
        self.calls: dict[int, int] = {}
        self.spans: dict[tuple[int, int], tuple[int, ...]] = {}
        # The containers that a call or an assignment in progress may change, by its call and its site.
        self.exposed: dict[tuple[int, int], list[object]] = {}
        self.error: BaseException | None = None

    @contextlib.contextmanager
    def recording(self, extent: Extent) -> Iterator[None]:
        """Instrumented code runs unrecorded until `begin`."""
        self._reset(extent)
        _monitoring.use_tool_id(_TOOL, "recorder")
        _monitoring.register_callback(_TOOL, _monitoring.events.RAISE, self._raised)
        try:
            yield
        finally:
            self.is_logging = False
            self.due = sys.maxsize
            _monitoring.free_tool_id(_TOOL)
            self._send()

    def begin(self) -> None:
        self.steps = 0
        self.due = self.extent["skipped"]
        _set_recursion_limit(sys.getrecursionlimit() + RECURSION_ROOM)
        _monitoring.set_events(_TOOL, _monitoring.events.RAISE)
        self._attend()

    def count_no_further(self) -> None:
        self.extent["counted"] = 0
        self.due = min(self.due, self.steps + 1)

    def add_sites(self, first: int) -> None:
        self.log += (SITES, instrument.sites[first:])

    def note(self, code: int, detail: object) -> None:
        """Logs something that the program did at its stage."""
        if self.is_logging:
            self.log += (code, self.values.encode_with_rows(detail) if code == SHOW else detail)
            if len(self.log) > LONGEST_PIECE:
                self._attend()

    # What instrumented code calls.

    def part[T](self, site: int, value: T) -> T:
        if self.is_logging:
            if _get_frame(1) is not self.frame:
                self._run_in(_get_frame(1))
            if type(value) is int and -LARGEST < value < LARGEST:
                self.log += (site, value)
            else:
                self._log(site, value)
        return value

    def called[T](self, site: int, value: T) -> T:
        if self.is_logging:
            if _get_frame(1) is not self.frame:
                self._run_in(_get_frame(1))
            for container in self.exposed.pop((self.call, site), ()):
                self.values.encode(container)
            self._log(site, value)
        return value

    def truth(self, _site: int, value: object) -> bool:
        return bool(value)

    def test(self, site: int, value: object) -> bool:
        outcome = bool(value)
        self._step(site, outcome)
        return outcome

    def give[T](self, site: int, value: T) -> T:
        self._step(site, value)
        return value

    def step(self, site: int, *bound: object) -> None:
        self._step(site, None, bound)

    def enter(self, site: int, *arguments: object) -> None:
        frame = _get_frame(1)
        self.functions[id(frame)] = site
        if self.is_logging:
            self._add_call(frame, self._call_of(frame.f_back))
        if instrument.sites[site].kind != "top":
            self._step(site, None, arguments)

    # The rest.

    def _log(self, site: int, value: object) -> None:
        self.log += (site, self.values.encode(value))
        if type(value) in CONTAINERS and instrument.changers[site] != instrument.NO_SITE:
            self.exposed.setdefault((self.call, instrument.changers[site]), []).append(value)

    def _step(self, site: int, value: object, bound: tuple[object, ...] = ()) -> None:
        if self.is_logging:
            if _get_frame(2) is not self.frame:
                self._run_in(_get_frame(2))
            values = self.values
            for container in self.exposed.pop((self.call, site), ()):
                values.encode_with_rows(container)
            if bound:
                self.log += (BIND, [values.encode(each) for each in bound])
            self.log += (site, values.encode(value))
        self.steps += 1
        if self.steps >= self.due:
            self._attend()

    def _attend(self) -> None:
        """Sends the log ever less often, so that at most a fiftieth of it is lost if Python itself gives out."""
        self._send()
        skipped, kept, counted = self.extent["skipped"], self.extent["kept"], self.extent["counted"]
        is_large = self.size > LONGEST_LOG or self.values.items_kept_alive > MOST_ITEMS_KEPT_ALIVE
        self.is_full = self.is_full or is_large or self.steps >= skipped + kept
        self.is_logging = self.steps >= skipped and not self.is_full and not self.is_over
        if self.is_logging:
            self.due = min(skipped + kept, self.steps + 1 + (self.steps - skipped) // 50)
        elif self.is_over or self.is_full and self.steps >= counted:
            # Every later step comes here too, so a bare `except:` cannot hold on.
            self.was_cut = self.was_cut or not self.is_over
            self.is_over, self.due = True, 0
            raise Cut
        elif self.is_full:
            self.values.known.clear()
            self.due = counted

    def _send(self) -> None:
        if self.log:
            text = json.dumps(self.log, separators=(",", ":"), check_circular=False) + "\n"
            self.log.clear()
            self.size += len(text)
            for start in range(0, len(text), LONGEST_PIECE):
                journal.host().emit(text[start : start + LONGEST_PIECE])

    def _run_in(self, frame: FrameType) -> None:
        call = self._call_of(frame)
        self.frame = frame
        if call != self.call:
            self.call = call
            self.log += (RUNNING, call)

    def _call_of(self, frame: FrameType | None) -> int:
        """The number of the innermost call at or outside a frame. Calls from before the log began are added to it."""
        unknown: list[FrameType] = []
        while frame and not (_is_call(frame) and id(frame) in self.calls):
            if _is_call(frame):
                unknown.append(frame)
            frame = frame.f_back
        call = self.calls[id(frame)] if frame else -1
        for frame in reversed(unknown):
            call = self._add_call(frame, call)
            variables = {} if frame.f_locals is frame.f_globals else frame.f_locals
            self.log += (VARIABLES, [[name, self.values.encode(value)] for name, value in variables.items()])
        return call

    def _add_call(self, frame: FrameType, caller: int) -> int:
        self.last_call += 1
        self.frame, self.call = frame, self.last_call
        self.calls[id(frame)] = self.call
        maker = frame.f_back
        while maker and instrument.RECORDER not in maker.f_code.co_names:
            maker = maker.f_back
        span = None
        if maker:
            key = (id(maker.f_code), maker.f_lasti)
            span = self.spans.get(key) or self.spans.setdefault(key, _span(maker, maker.f_lasti))
        self.log += (CALL, [self.functions[id(frame)], caller, span])
        return self.call

    def _raised(self, code: CodeType, offset: int, error: BaseException) -> None:
        """Hears of an error in each frame that it passes through. The first of the student's is its place."""
        if error is self.error or instrument.RECORDER not in code.co_names or type(error) is StopIteration:
            return
        self.error = error
        if self.is_logging:
            self._run_in(_get_frame(1))
            reasons = [reason if type(reason) is str else text_of(reason) for reason in error.args[:5]]
            self.log += (RAISE, [type(error).__name__, " ".join(reasons)[:200], _span(_get_frame(1), offset)])
        self.steps += 1
        if type(error) is Cut:
            self.is_logging, self.is_over, self.due = False, True, 0


recorder = Recorder()
setattr(builtins, instrument.RECORDER, recorder)
