"""Plays a file under plain Python, knowing its names and how it is played, and says which checks it should lose.

It shares nothing with the checker: it is told what each function is for, and tries boards of its own.
"""

import ast
import copy
import itertools
import math
import random
import re
import sys
import time
import types
import warnings

TOOL = 3
MOST_JUMPS = 20_000
MOST_BOARDS = 400


class StopError(BaseException):
    pass


def pressed(rows, x, y):
    return [[light ^ (abs(i - x) + abs(j - y) < 2) for i, light in enumerate(row)] for j, row in enumerate(rows)]


def cells(rows):
    return [(x, y) for y, row in enumerate(rows) for x in range(len(row))]


def is_lit(rows):
    return all(light == 1 for row in rows for light in row)


def boards(width, height, rng):
    """All off, a few at random, and each that is one light short of a win."""
    lit = [[1] * width for _ in range(height)]
    near = [[[int((i, j) != cell) for i in range(width)] for j in range(height)] for cell in cells(lit)]
    mixed = [[[rng.randrange(2) for _ in range(width)] for _ in range(height)] for _ in range(3)]
    return [rows for rows in [[[0] * width for _ in range(height)], *mixed, *near[:6]] if not is_lit(rows)]


class Player:
    def __init__(self, source, is_printed):
        csplot = types.ModuleType("csplot")
        csplot.show = self.see
        csplot.sqinput = lambda prompt="": self.move()[0]
        csplot.sqinput2 = lambda prompt="": self.move() if self.is_grid else (-1, -1)
        sys.modules["csplot"] = csplot
        printing = self.read if is_printed else lambda *_, **__: None
        self.names = {"__name__": "student", "print": printing, "input": lambda prompt="": str(self.move()[0])}
        tree = ast.parse(source)
        tree.body = [node for node in tree.body if not isinstance(node, ast.Expr)]
        exec(compile(tree, "student.py", "exec"), self.names)

    def see(self, board):
        self.is_grid = isinstance(board[0], list)
        self.seen[-1].append(copy.deepcopy(board if self.is_grid else [list(board)]))
        if len(self.seen[-1]) > MOST_BOARDS:
            raise StopError("playing")

    def read(self, *values):
        if values and isinstance(values[0], list) and re.fullmatch(r"[][, 01]+", str(values[0])):
            self.see(values[0])

    def move(self):
        if not self.moves:
            raise StopError("waiting")
        self.seen.append([])
        return self.moves.pop(0)

    def jump(self, code, *_):
        if code.co_filename != "student.py":
            return sys.monitoring.DISABLE
        self.jumps += 1
        if self.jumps > MOST_JUMPS:
            raise StopError("playing" if len(self.seen[-1]) > 20 else "error")

    def call(self, name, argument, moves=()):
        """How it ended, and with what value. `seen` then has the boards before the first move, and after each."""
        self.moves, self.seen, self.jumps, self.is_grid = list(moves), [[]], 0, True
        sys.monitoring.register_callback(TOOL, sys.monitoring.events.JUMP, self.jump)
        try:
            return "returned", self.names[name](copy.deepcopy(argument))
        except StopError as stop:
            return stop.args[0], None
        except Exception:
            return "error", None


def all_ones_faults(player, name, rng):
    for row in (list(row) for length in range(5) for row in itertools.product((0, 1, 2), repeat=length)):
        ending, value = player.call(name, row)
        if ending != "returned" or isinstance(value, (list, types.GeneratorType)) or bool(value) != is_lit([row]):
            yield ["allOnes"]


def rand_bl_faults(player, name, rng):
    lengths = [*range(12), *[6] * 600]
    rows = [player.call(name, length)[1] for length in lengths]
    if not all(isinstance(row, list) and len(row) == length and all(light in (0, 1) for light in row)
               for row, length in zip(rows, lengths, strict=True)):
        yield ["randBL"]
        return
    if len(set(map(str, rows[12:]))) < 60 or abs(sum(map(sum, rows[12:])) / 3600 - 0.5) > 0.06:
        yield ["randBL"]


def game_faults(player, name, rng, sizes, rule, end):
    """`rule` and `end` are the checks for a wrong board, and for a wrong end. Only a row's game returns a count."""
    for width, height in sizes:
        lit = [[1] * width for _ in range(height)]
        games = [(rows, rng.choices(cells(lit), k=4)) for rows in boards(width, height, rng)]
        games += [(boards(width, height, rng)[0], [cell]) for cell in cells(lit)]
        for length in range(6):
            moves, rows = rng.choices(cells(lit), k=length), lit
            for move in moves:
                rows = pressed(rows, *move)
            games.append((rows, moves))
        for start, moves in games:
            path = [start]
            for move in moves:
                if not is_lit(path[-1]):
                    path.append(pressed(path[-1], *move))
            ending, value = player.call(name, start if height > 1 else start[0], moves[: len(path) - 1])
            shown = list(zip(player.seen[1:], path[1:], strict=False))
            is_miscounted = height == 1 and ending == "returned" and repr(value) != str(len(path) - 1)
            if any(seen and seen[-1] != rows for seen, rows in shown):
                yield [rule]
            elif ending in ("error", "playing") or any(not seen and not is_lit(rows) for seen, rows in shown):
                yield [rule, end]
            elif len(player.seen) != len(path) or (ending == "returned") != is_lit(path[-1]) or is_miscounted:
                yield [end]


def computer_faults(player, name, rng, sizes, check, end):
    """`check` is for a wrong press, and `end` for a game that goes wrong between its presses."""
    for width, height in sizes:
        start = [[0] * width for _ in range(height)]
        counts = dict.fromkeys(cells(start), 0)
        while sum(counts.values()) < 40 * len(counts):
            ending, value = player.call(name, start if height > 1 else start[0])
            path = [start, *player.seen[0]] if player.seen[0] else [start, value if height > 1 else [value]]
            path = [rows for rows, _ in itertools.groupby(path)]
            presses = [
                next((cell for cell in counts if pressed(before, *cell) == after), None)
                for before, after in itertools.pairwise(path)
                if all(isinstance(row, list) and set(map(type, row)) <= {int, bool} for row in before)
            ]
            if None in presses:
                yield [check]
                return
            if ending not in ("returned", "playing") or not presses or any(map(is_lit, path[:-1])):
                yield [check, end]
                return
            for press in presses:
                counts[press] += 1
        mean = sum(counts.values()) / len(counts)
        if any(abs(count - mean) > 5.5 * math.sqrt(mean) for count in counts.values()):
            yield [check]


ROWS = [(width, 1) for width in (3, 4, 6, 7, 10)]
SQUARES = [(3, 3), (4, 4), (6, 6)]
RECTANGLES = [(4, 3), (2, 4), (3, 5)]
ROLES = {
    "allOnes": [(all_ones_faults,)],
    "randBL": [(rand_bl_faults,)],
    "game": [(game_faults, ROWS, "game1d", "count")],
    "game2d": [(game_faults, SQUARES, "game2d", "game2d"), (game_faults, RECTANGLES, "rectangles", "rectangles")],
    "computer": [(computer_faults, [(4, 1), (7, 1)], "autoplay1d", "computerGame1d")],
    "computer2d": [(computer_faults, [(3, 3)], "autoplay2d", "computerGame2d")],
}


def faults(source, roles, is_printed):
    """For each way in which the file is wrong, the checks of which it should lose at least one."""
    warnings.simplefilter("ignore")
    time.sleep = lambda seconds: None
    random.seed(1)
    sys.monitoring.use_tool_id(TOOL, "oracle")
    sys.monitoring.set_events(TOOL, sys.monitoring.events.JUMP)
    try:
        player = Player(source, is_printed)
        found = []
        for role, name in roles.items():
            for find, *settings in ROLES[role]:
                found += itertools.islice(find(player, name, random.Random(1), *settings), 20)
        return sorted({tuple(sorted(set(checks))) for checks in found})
    finally:
        sys.monitoring.set_events(TOOL, 0)
        sys.monitoring.free_tool_id(TOOL)
