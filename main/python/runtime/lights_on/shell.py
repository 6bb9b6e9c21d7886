"""Runs a file for a person, and then the lines that they enter at the prompt."""

import ast
import codeop
import json
import linecache
import signal
import sys
import traceback

from . import journal, loader, modules, pictures, program, stage
from .stage import FILE

SHELL = "<shell>"
ASKS = {"sqinput", "sqinput2", "input", "raw_input"}
LONGEST_WRITE = 10_000
# Deeper than any game, and shallow enough that an endless recursion ends long before the memory does.
DEEPEST_RECURSION = 200_000

_namespace = None
_source = None


def _emit(**event):
    journal.current.emit(event)


class _Live:
    """A stage with a person at it."""

    def __init__(self):
        self.has_board = False
        self.has_paused = False

    def write(self, text):
        for start in range(0, len(text), LONGEST_WRITE):
            journal.current.write(text[start : start + LONGEST_WRITE])

    def show(self, board, is_grid, colors):
        rows = pictures.rows_of(board, is_grid, colors)
        self.has_board = any(rows)
        journal.current.show(json.dumps({"kind": "show", "rows": rows, "grid": is_grid}))

    def clear(self):
        self.show([], False, {})

    def _ask(self, wants, prompt):
        self.has_paused = False
        return journal.current.ask(wants, prompt[-1000:])

    def pause(self):
        """The stepper shows all that happens up to the next question, so one pause until then is enough."""
        if not self.has_paused:
            self._ask("resume", "")
            self.has_paused = True

    def click(self, function, prompt):
        if not self.has_board:
            raise RuntimeError(f"{function} has no board to click on: call show first")
        return tuple(self._ask("click", prompt))

    def typed(self, prompt):
        return self._ask("line", prompt)

    def sleep(self, seconds):
        journal.current.sleep(float(seconds))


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
    stage.current.has_paused = False
    try:
        action()
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            stage.current.write(leaving.code + "\n")
    except BaseException as error:
        _report(error)
        program.release_traceback(error)
        if isinstance(error, KeyboardInterrupt):
            journal.reseed()
    journal.current.tell_progress()


def _execute(tree, filename, mode, rewrite):
    if rewrite:
        rewrite(tree)
    exec(compile(tree, filename, mode), _namespace)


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


def run_file(source, seed, forgiving, rewrite=None):
    """`rewrite` may change a syntax tree before it is run, here and in `enter`."""
    global _namespace, _source
    journal.begin_entry()
    stage.use(_Live())
    # Every interpreter is a copy of one snapshot, and would repeat its random numbers.
    journal.start(seed)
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
        _attempt(lambda: _execute(program.parse(source["text"], source), FILE, "exec", rewrite))
    return '"done"'


def enter(text, rewrite=None):
    """Runs what was typed at the prompt, or answers "more" if it is not yet a whole statement."""
    journal.begin_entry()
    try:
        if codeop.compile_command(text, SHELL, "single") is None:
            return '"more"'
    except Exception:
        pass

    def run():
        for statement in program.parse(text + "\n", _source, SHELL).body:
            _execute(ast.Interactive([statement]), SHELL, "single", rewrite)

    _attempt(run)
    return '"done"'
