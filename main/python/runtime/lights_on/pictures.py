"""Turns what `show` was given into lights for the window: see LightSchema in shared/python/events.ts."""

LONGEST_SIDE = 50


def _is_number(value):
    return isinstance(value, (int, float))


def _color(value):
    if isinstance(value, str):
        return value[:20]
    if isinstance(value, (tuple, list)) and len(value) == 3 and all(map(_is_number, value)):
        scale = 255 if max(value) <= 1 else 1
        return "#" + "".join(f"{max(0, min(255, round(part * scale))):02x}" for part in value)
    raise TypeError(f"show cannot draw {value!r:.60}: a light is a number, a colour's name or (red, green, blue)")


def _light(value, colors):
    if isinstance(value, (int, float, str)) and value in colors:
        return {"on": value == 1, "colour": _color(colors[value])}
    if _is_number(value) and value in (0, 1):
        return int(value)
    return {"on": False, "colour": "blue" if _is_number(value) else _color(value)}


def rows_of(board, is_grid, colors):
    rows = board if is_grid else [board]
    for row in rows:
        if not isinstance(row, (list, tuple, range, str)):
            raise TypeError(f"show needs every row to be a list, but one is {row!r:.60}")
        if len(row) > LONGEST_SIDE or len(rows) > LONGEST_SIDE:
            raise ValueError(f"show draws at most {LONGEST_SIDE} by {LONGEST_SIDE} lights")
    return [[_light(value, colors) for value in row] for row in rows]
