"""Puts values into the log, without running any of the student's code to do so."""

import itertools
import types
from collections.abc import Callable, Collection
from operator import is_
from typing import Any

# A whole number, a truth value or None is itself. A container is its number, in a list. Anything else is its text.
type Encoded = int | bool | None | list[int] | str

LARGEST = 2**30
MOST_ITEMS = 100
LONGEST_TEXT = 80
# A grid, and one level more.
DEEPEST = 2

CONTAINERS = {list: "list", tuple: "tuple", set: "set", dict: "dict"}


def text_of(value: object) -> str:
    kind = type(value)
    if isinstance(value, str | bytes) and kind in (str, bytes):
        text = repr(value[:LONGEST_TEXT])
    elif isinstance(value, int) and kind is int and value.bit_length() > 1000:
        text = "<a huge number>"
    elif kind in (int, float, complex, range):
        text = repr(value)
    elif kind in (types.FunctionType, types.BuiltinFunctionType):
        text = f"<function {getattr(value, '__name__', '')}>"
    else:
        text = f"<{kind.__name__}>"
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def _first_items(container: Collection[Any]) -> list[Any]:
    """Those of a dict are its keys and values in turn."""
    every = itertools.chain.from_iterable(container.items()) if isinstance(container, dict) else container
    return list(itertools.islice(every, MOST_ITEMS))


class _Known:
    """A container as the log last had it. It is kept alive, so that no other takes its id."""

    __slots__ = ("container", "encoded", "items", "length")

    def __init__(self, container: Collection[Any], number: int) -> None:
        self.container = container
        self.encoded = [number]
        self.items: list[Any] = []
        self.length = -1


class Values:
    def __init__(self, tell_change: Callable[[list[Any]], None]) -> None:
        self.tell_change = tell_change
        self.known: dict[int, _Known] = {}
        self.items_kept_alive = 0

    def encode(self, value: Any, depth: int = 0) -> Encoded:  # noqa: ANN401
        """A container's own items are compared with the log's each time that it is met, and changes are told."""
        kind = type(value)
        if kind is bool or value is None or kind is int and -LARGEST < value < LARGEST:
            return value
        if kind not in CONTAINERS:
            return text_of(value)
        known = self.known.get(id(value))
        if known is None:
            if depth > DEEPEST:
                return "…"
            known = self.known[id(value)] = _Known(value, len(self.known))
        items = _first_items(value) if kind is dict else value
        if known.length != len(value) or not all(map(is_, known.items, items, strict=False)):
            self._update(known, depth)
        return known.encoded

    def encode_with_rows(self, value: object) -> Encoded:
        encoded = self.encode(value)
        known = self.known.get(id(value))
        for item in known.items if known else ():
            if type(item) in CONTAINERS:
                self.encode(item, 1)
        return encoded

    def _update(self, known: _Known, depth: int) -> None:
        old, new = known.items, _first_items(known.container)
        start, end = 0, len(new)
        while start < min(len(old), end) and old[start] is new[start]:
            start += 1
        while start < end <= len(old) and old[end - 1] is new[end - 1]:
            end -= 1
        length, is_new = len(known.container), known.length < 0
        self.items_kept_alive += length - known.length
        known.items, known.length = new, length
        number, kind = known.encoded[0], CONTAINERS[type(known.container)]
        if is_new and any(type(item) in CONTAINERS for item in new):
            # It is numbered before its items are, and one of them may be itself.
            self.tell_change([number, kind, length, 0, []])
        self.tell_change([number, kind, length, start, [self.encode(item, depth + 1) for item in new[start:end]]])
