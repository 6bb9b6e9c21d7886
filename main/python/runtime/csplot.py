"""The lab's drawing module. It checks its arguments, and leaves drawing and clicks to the current stage."""

import math
import random
import time

from lights_on import stage as _stage

# The original also leaks tkinter's names. Those hide typos (its N is 'n'), so they are left out.
__all__ = [
    "show", "setColor", "sqinput", "sqinput2", "winput", "openWindow", "update", "clear", "done",
    "showAndClickInIdle", "getKeysDown", "plot", "math", "random", "time",
]

_colors = {}
_shown = None


def _is_row(value):
    return isinstance(value, (list, tuple, range))


def show(L, newColors={}):
    """Draws a list, or a list of rows with row 0 at the bottom. 0 is white, 1 is red, and any other number is blue."""
    global _shown
    if isinstance(L, range):
        L = list(L)
    if not isinstance(L, (list, tuple, str)):
        raise TypeError(f"show needs a list or a list of rows, not {L!r:.60}")
    _colors.update(newColors)
    _shown = "grid" if L and _is_row(L[0]) and not isinstance(L[0], tuple) else "row"
    # Tuples are rows, unless they read as the red, green and blue of one light each.
    if L and isinstance(L[0], tuple) and (len(L[0]) != 3 or all(type(n) is int and n in (0, 1) for t in L for n in t)):
        _shown = "grid"
    _stage.current.show(L, _shown == "grid", _colors)


def setColor(value, color):
    """From the next show on, draws this value in this colour: a name, '#rrggbb' or (red, green, blue)."""
    _colors[value] = color


def sqinput(prompt=""):
    """Waits for a click on the board, and returns its column."""
    return _stage.current.click("sqinput", str(prompt))[0]


def sqinput2(prompt=""):
    """Waits for a click on the board, and returns (column, row): the light is L[row][column]."""
    if _shown == "row":
        print("sqinput2 is for a list of rows. For a single row, use sqinput.")
        return (-1, -1)
    return _stage.current.click("sqinput2", str(prompt))


def winput(prompt=""):
    """Waits for a click on the board, and returns the middle of that light as (x, y)."""
    x, y = _stage.current.click("sqinput2", str(prompt))
    return (x + 0.5, y + 0.5)


def showAndClickInIdle(L):
    """Shows a list of rows, and flips each light that is clicked between 0 and 1, until the program is stopped."""
    while True:
        show(L)
        x, y = _stage.current.click("sqinput2", "")
        row = L[y] if _shown == "grid" else L
        row[x] = 0 if row[x] else 1


def clear():
    """Empties the board."""
    global _shown
    _shown = None
    _stage.current.clear()


def getKeysDown():
    """The keys that are held down. The board takes clicks only, so there are none."""
    return []


def plot(*args, **options):
    """Says that graphs are not drawn."""
    print("csplot.plot draws graphs, which this board cannot. Use show for lights.")


def openWindow(*args, **options):
    """Does nothing: the board is always open."""


def update():
    """Does nothing: the board is always up to date."""


def done():
    """Does nothing: the board stays after the program ends."""
