"""Runs a piece of the student's code with scripted input and a budget of work, and records what it does."""

import itertools
import json
import os
import random
import re
import signal
import sys
import time

import csplot

from . import program, stage
from .stage import FILE

# Work is in the meter's units: see shared/python/meter.ts. It is looked at after each slice.
SLICE = 2_000
# What the code may do without showing, printing or asking anything. An ordinary move takes a fifty-thousandth of it.
PATIENCE = 100_000
# After this much, even a call that is getting on is left unfinished.
MOST_WORK = 150_000
MOST_SHOWS = 200
# Since the last question.
MOST_LINES = 1000
MOST_OUTPUT = 500_000
LONGEST_LINE = 1000
LONGEST_VALUE = 20_000
RECURSION_LIMIT = 5000
RETURNED_NONE = '{"kind":"returned","value":null}'

_PAUSE = re.compile(r"\W*(press|hit) +\W?(enter|return|any key)", re.IGNORECASE)
_NAME = re.compile(r"\bname\b", re.IGNORECASE)
# The functions that were running when a call used up its patience. They get only two slices from then on.
_stuck = set()

_monitoring = sys.monitoring
_TOOL = 4
_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=lambda value: {"repr": _repr(value)})


class Cut(BaseException):
    """Ends the student's code from outside."""


def _repr(value):
    try:
        return repr(value)[:200]
    except Exception:
        return type(value).__name__


# JSONEncoder.encode builds one of these for every value, which costs more than encoding a board does.
_enclosing = {}
_quoted = json.encoder.encode_basestring_ascii
_pieces_of = json.encoder.c_make_encoder(
    _enclosing, _encoder.default, json.encoder.encode_basestring_ascii, None, ":", ",", False, False, False
)


def encode(value):
    """A value as JSON, at once, since the code may go on to change it."""
    _enclosing.clear()
    try:
        text = "".join(_pieces_of(value, 0))
        if len(text) <= LONGEST_VALUE:
            return text
    except Exception:
        pass
    return _encoder.encode({"repr": _repr(value)})


def describe(error):
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        message = ""
    return {"kind": "raised", "type": type(error).__name__[:100], "message": str(message)[:200], "line": line}


def _students_frames():
    frame = sys._getframe()
    while frame:
        if frame.f_code.co_filename in stage.students_files:
            yield frame
        frame = frame.f_back


class Script:
    """A stage that answers from lists. With no list of typed lines, it presses Enter."""

    def __init__(self, clicks=(), typed=None, most_shows=MOST_SHOWS, most_lines=MOST_LINES, muted=()):
        """`muted` is the lines of the file whose printing is not recorded, or True for all of them."""
        self.clicks = iter(clicks)
        self.lines = itertools.repeat("", 20) if typed is None else iter(typed)
        self.shows_left = most_shows
        self.most_lines = self.lines_left = most_lines
        self.muted = muted
        self.output_left = MOST_OUTPUT
        self.events = []
        self.printed = ""
        self.printed_at = None
        self.work = self.work_in_vain = self.events_seen = 0
        self.ending = None
        self.running = False
        self.watched = set()

    def record(self, event):
        self.events.append(event)
        self.output_left -= len(event)
        if self.output_left < 0 and self.running:
            self.cut("playing")

    def write(self, text):
        if self.printed_at is None:
            frame = sys._getframe(1)
            while frame and frame.f_code.co_filename != FILE:
                frame = frame.f_back
            self.printed_at = frame and frame.f_lineno or 0
        if len(self.printed) < LONGEST_LINE:
            self.printed += text
        if "\n" in text:
            self.end_line()
        return len(text)

    def end_line(self):
        text, line = self.printed, self.printed_at
        self.printed, self.printed_at = "", None
        if text and line not in self.muted:
            self.record('{"print":%s,"line":%d}' % (_quoted(text[: 10 * LONGEST_LINE]), line))
            self.lines_left -= 1 + len(text) // LONGEST_LINE
            if self.lines_left < 0 and self.running:
                self.cut("playing")

    def show(self, board, is_grid, colors):
        text = encode(board)
        self.record('{"show":%s}' % text)
        self.shows_left -= 1 + len(text) // LONGEST_LINE
        if self.shows_left <= 0:
            self.cut("playing")

    def ask(self, function):
        self.end_line()
        self.record('{"ask":"%s"}' % function)
        self.lines_left = self.most_lines

    def click(self, function, prompt):
        self.ask(function)
        return tuple(next(self.clicks, None) or self.cut("waiting"))

    def typed(self, prompt):
        if "again" in prompt.lower() and ("play" in prompt.lower() or "y/n" in prompt.lower()):
            return "n"
        if _NAME.search(prompt):
            return "Ada"
        if self.muted is not True:
            self.write(prompt)
        if _PAUSE.match(prompt):
            self.end_line()
            return ""
        self.ask("input")
        line = next(self.lines, None)
        return self.cut("waiting") if line is None else line

    def sleep(self, seconds):
        pass

    def clear(self):
        pass

    def end_slice(self):
        """Work counts against the code only from its last event on, so a long game needs no more than a short one."""
        work = stage.host.budget(SLICE)
        self.work += work
        is_getting_on = len(self.events) > self.events_seen
        self.events_seen = len(self.events)
        if self.ending:
            self.cut(None)
        elif is_getting_on:
            self.work_in_vain = 0
            if self.work > MOST_WORK:
                self.cut("unfinished")
        else:
            self.work_in_vain += work
            if self.work_in_vain > PATIENCE:
                _stuck.update(frame.f_code for frame in _students_frames())
                self.cut("endless")
            elif self.work_in_vain > 2 * SLICE and any(frame.f_code in _stuck for frame in _students_frames()):
                self.cut("endless")

    def cut(self, kind):
        """Raises Cut, and again at every later line, so that a bare `except:` cannot swallow it."""
        line = None
        for frame in _students_frames():
            if frame.f_code.co_filename == FILE:
                line = line or frame.f_lineno
            if frame.f_code.co_exceptiontable and frame.f_code not in self.watched:
                self.watched.add(frame.f_code)
                _monitoring.set_local_events(_TOOL, frame.f_code, _monitoring.events.LINE | _monitoring.events.JUMP)
        self.ending = self.ending or {"kind": kind, "line": line}
        raise Cut

    def run(self, action):
        """Calls `action`, and gives how it ended as JSON. The caller starts the first slice."""
        # `len` takes text and gives its length, as `write` should, and costs next to nothing.
        stage.use(self, len if self.muted is True else self.write)
        csplot._shown = None
        try:
            try:
                self.running = True
                ending = '{"kind":"returned","value":%s}' % encode(action())
            finally:
                self.running = False
        except SystemExit:
            ending = RETURNED_NONE
        except BaseException as error:
            self.ending = self.ending or describe(error)
            program.release_traceback(error)
        for code in self.watched:
            _monitoring.set_local_events(_TOOL, code, 0)
        self.end_line()
        return _encoder.encode(self.ending) if self.ending else ending


def _raise_cut(*_):
    raise Cut


def _out_of_budget(*_):
    if stage.current.running:
        stage.current.end_slice()


def make_repeatable():
    """Takes away every source of chance but the seeded one, so that a file always gets the same verdicts."""
    seed = random.Random.seed
    random.Random.seed = lambda self, a=None, version=2: seed(self, random.getrandbits(64) if a is None else a, version)
    random.seed = random._inst.seed
    os.urandom = random._urandom = random.randbytes
    ticks = itertools.count()
    time.time = time.monotonic = time.perf_counter = time.process_time = lambda: 1e9 + next(ticks) * 0.0137
    time.time_ns = time.monotonic_ns = time.perf_counter_ns = lambda: int(time.time() * 1e9)
    random.seed(0)
    # No game that a check plays goes this deep, and an endless recursion ends sooner.
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.setrecursionlimit = lambda limit: None


def enforce_budgets():
    """From now on an interrupt means that the running script has used up a slice."""
    _monitoring.use_tool_id(_TOOL, "checks")
    _monitoring.register_callback(_TOOL, _monitoring.events.LINE, _raise_cut)
    _monitoring.register_callback(_TOOL, _monitoring.events.JUMP, _raise_cut)
    signal.signal(signal.SIGINT, _out_of_budget)
