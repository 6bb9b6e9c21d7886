"""Where a program's output goes and its input comes from: a script during a check, a person in the shell."""

import builtins
import io
import sys
import time

FILE = "hw3pr1.py"
# That, and each file of their own that the student has imported.
students_files = {FILE}

# The worker's side: see renderer/sandbox/host.ts.
host = None
current = None


class _Output(io.TextIOBase):
    encoding = "utf-8"

    def writable(self):
        return True

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        current.write(text)
        return len(text)


class _Input(io.TextIOBase):
    def readable(self):
        return True

    def readline(self, size=-1):
        return current.typed("") + "\n"


def _input(prompt=""):
    """Waits for a line to be typed, and returns it."""
    return current.typed(str(prompt))


def _sleep(seconds):
    """Pauses for a number of seconds."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    current.sleep(seconds)


def _breakpoint(*_, **__):
    """Only a stage with a stepper behind it pauses."""
    getattr(current, "pause", lambda: None)()


_OUTPUT = _Output()
_checked_write = _OUTPUT.write
_INPUT = _Input()


def use(stage, write=None):
    """With `write`, printed text goes straight to that function."""
    global current
    current = stage
    _OUTPUT.write = write or _checked_write
    sys.stdout = sys.stderr = _OUTPUT
    sys.stdin = _INPUT
    builtins.input = _input
    time.sleep = _sleep
    sys.breakpointhook = _breakpoint
