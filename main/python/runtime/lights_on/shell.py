"""Runs a file for a person, and then the lines that they enter at the prompt."""

import ast
import codeop
import json
import linecache
import random
import signal
import sys
import traceback

from . import loader, modules, pictures, program, stage
from .stage import FILE

SHELL = "<shell>"
ASKS = {"sqinput", "sqinput2", "input", "raw_input"}
LONGEST_WRITE = 10_000
# Deeper than any game, and shallow enough that an endless recursion ends long before the memory does.
DEEPEST_RECURSION = 200_000

_namespace = None
_source = None


def _emit(**event):
    stage.host.emit(json.dumps(event))


class _Live:
    """A stage with a person at it."""

    def __init__(self):
        self.has_board = False

    def write(self, text):
        for start in range(0, len(text), LONGEST_WRITE):
            stage.host.write(text[start : start + LONGEST_WRITE])

    def show(self, board, is_grid, colors):
        rows = pictures.rows_of(board, is_grid, colors)
        self.has_board = any(rows)
        stage.host.show(json.dumps({"kind": "show", "rows": rows, "grid": is_grid}))

    def clear(self):
        self.show([], False, {})

    def _ask(self, wants, prompt):
        answer = stage.host.ask(json.dumps({"kind": "ask", "wants": wants, "prompt": prompt[-1000:]}))
        if answer is None:
            raise KeyboardInterrupt
        return json.loads(answer)

    def click(self, function, prompt):
        if not self.has_board:
            raise RuntimeError(f"{function} has no board to click on: call show first")
        return tuple(self._ask("click", prompt))

    def typed(self, prompt):
        return self._ask("line", prompt)

    def sleep(self, seconds):
        if not stage.host.sleep(float(seconds)):
            raise KeyboardInterrupt


def _frames(error):
    """The student's own frames, with a run of the same one counted instead of repeated."""
    frames = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename != FILE:
            continue
        name = frame.f_code.co_name[:100]
        if frames and (frames[-1]["line"], frames[-1]["name"]) == (line, name):
            frames[-1]["times"] += 1
        else:
            frames.append({"line": line or 1, "name": name, "times": 1})
    if isinstance(error, SyntaxError) and error.filename == FILE:
        frames.append({"line": error.lineno or 1, "name": "<module>", "times": 1})
    return frames if len(frames) <= 12 else frames[:4] + frames[-8:]


def _report(error):
    if isinstance(error, SyntaxError):
        message = str(error.msg)
    else:
        # This way the message ends with Python's own "Did you mean".
        trace = error.__traceback__ if isinstance(error, (NameError, AttributeError)) else None
        summary = traceback.TracebackException(type(error), error, trace, limit=0, lookup_lines=False)
        message = next(summary.format_exception_only()).partition(": ")[2].strip()
    _emit(kind="error", type=type(error).__name__[:100], message=message[:1000], frames=_frames(error))


def _attempt(action):
    stage.use(stage.current)
    try:
        action()
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            stage.current.write(leaving.code + "\n")
    except BaseException as error:
        _report(error)
        program.release_traceback(error)


def _load_for_playing(source):
    """Loads a file as the checks do, and gives a person back any function that Part 4 took from them."""
    loaded = loader.load_forgivingly(source)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for skipped in loaded["skipped"][:10]:
        _emit(kind="notice", text=f"Line {skipped['line']} was skipped, as it is by the checks.")
    last = {found["name"]: found for found in loaded["definitions"]}
    asking = {found["name"]: found for found in loaded["definitions"] if ASKS.intersection(found["uses"])}
    for name, found in asking.items():
        if found is not last[name]:
            loader.namespace[name] = loader.functions[found["id"]]
            _emit(kind="notice", text=f"Using the {name} of line {found['line']}, which takes a player's moves.")
    return loader.namespace


def run_file(source, seed, forgiving):
    global _namespace, _source
    stage.use(_Live())
    # Every interpreter is a copy of one snapshot, and would repeat its random numbers.
    random.seed(seed)
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(max(100, min(limit, DEEPEST_RECURSION)))
    linecache.cache[FILE] = (len(source["text"]), None, source["text"].splitlines(True), FILE)
    _source = source
    if forgiving:
        _namespace = _load_for_playing(source)
        stage.use(_Live())
    else:
        modules.offer(source["modules"])
        _namespace = program.new_namespace("__main__", source["python2"])
        _attempt(lambda: exec(compile(program.parse(source["text"], source), FILE, "exec"), _namespace))
    return '"done"'


def enter(text):
    """Runs what was typed at the prompt, or answers "more" if it is not yet a whole statement."""
    try:
        if codeop.compile_command(text, SHELL, "single") is None:
            return '"more"'
    except Exception:
        pass

    def run():
        for statement in program.parse(text + "\n", _source, SHELL).body:
            exec(compile(ast.Interactive([statement]), SHELL, "single"), _namespace)

    _attempt(run)
    return '"done"'
