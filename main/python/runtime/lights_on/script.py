"""Runs a piece of the student's code with scripted input and a budget of work, and records what it does."""

import itertools
import json
import os
import random
import signal
import sys
import time

import csplot

from . import program, stage
from .stage import FILE

MOST_OUTPUT = 200_000
MOST_SHOWS = 200
# A game that prints its boards is cut short after this many lines for each board that it may show.
LINES_PER_SHOW = 40
LONGEST_VALUE = 20_000
RECURSION_LIMIT = 5000
RETURNED_NONE = '{"kind":"returned","value":null}'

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


class Script:
    """A stage that answers from lists. With no list of typed lines, it presses Enter."""

    def __init__(self, clicks=(), typed=None, most_shows=None):
        self.clicks = iter(clicks)
        self.lines = itertools.repeat("", 200) if typed is None else iter(typed)
        self.shows_left = most_shows or MOST_SHOWS
        self.lines_left = most_shows * LINES_PER_SHOW if most_shows else MOST_OUTPUT
        self.output_left = MOST_OUTPUT
        self.events = []
        self.printed = []
        self.ending = None
        self.running = False
        self.watched = set()

    def record(self, event):
        if self.printed:
            self.events.append('{"print":%s}' % _encoder.encode("".join(self.printed)))
            self.printed = []
        if event:
            self.events.append(event)

    def write(self, text):
        self.output_left -= len(text) + 10
        if self.output_left < 0:
            self.cut("endless")
        self.printed.append(text)
        self.lines_left -= text.count("\n")
        if self.lines_left < 0:
            self.cut("playing")

    def show(self, board, is_grid, colors):
        text = encode(board)
        self.record('{"show":%s}' % text)
        self.shows_left -= 1
        self.output_left -= len(text)
        if self.shows_left <= 0 or self.output_left < 0:
            self.cut("playing")

    def click(self, function, prompt):
        self.record('{"ask":"%s"}' % function)
        return tuple(next(self.clicks, None) or self.cut("waiting"))

    def typed(self, prompt):
        if "again" in prompt.lower() and ("play" in prompt.lower() or "y/n" in prompt.lower()):
            return "n"
        self.write(prompt + "\n")
        self.record('{"ask":"input"}')
        line = next(self.lines, None)
        return self.cut("waiting") if line is None else line

    def sleep(self, seconds):
        pass

    def clear(self):
        pass

    def cut(self, kind):
        """Raises Cut, and again at every later line, so that a bare `except:` cannot swallow it."""
        line = None
        frame = sys._getframe()
        while frame:
            if frame.f_code.co_filename == FILE:
                line = line or frame.f_lineno
                if frame.f_code.co_exceptiontable and frame.f_code not in self.watched:
                    self.watched.add(frame.f_code)
                    _monitoring.set_local_events(_TOOL, frame.f_code, _monitoring.events.LINE | _monitoring.events.JUMP)
            frame = frame.f_back
        self.ending = self.ending or {"kind": kind, "line": line}
        raise Cut

    def run(self, action):
        """Calls `action`, and gives how it ended as JSON. The caller sets the budget."""
        stage.use(self)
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
        self.record(None)
        return _encoder.encode(self.ending) if self.ending else ending


def _raise_cut(*_):
    raise Cut


def _out_of_budget(*_):
    if stage.current.running:
        stage.current.cut("endless")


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
    """From now on an interrupt means that the running script has used up its budget."""
    _monitoring.use_tool_id(_TOOL, "checks")
    _monitoring.register_callback(_TOOL, _monitoring.events.LINE, _raise_cut)
    _monitoring.register_callback(_TOOL, _monitoring.events.JUMP, _raise_cut)
    signal.signal(signal.SIGINT, _out_of_budget)
