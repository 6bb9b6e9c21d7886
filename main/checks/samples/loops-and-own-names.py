"""No recursion, boards changed in place, and none of the handout's names."""
import csplot
import random as r

def finished(lights):
    return set(lights) <= {1}

def coins(n):
    return r.choices((False, True), k=n)

def flip(grid, x, y):
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        if 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0]):
            grid[y + dy][x + dx] = not grid[y + dy][x + dx]

def play(lights):
    moves = 0
    csplot.show(lights)
    while not finished(lights):
        flip([lights], csplot.sqinput("Your move"), 0)
        csplot.show(lights)
        moves += 1
    print(f"Won in {moves}")
    return moves

def play_board(grid):
    while True:
        csplot.show(grid)
        if all(map(finished, grid)):
            break
        flip(grid, *csplot.sqinput2())

def watch(lights):
    while not finished(lights):
        flip([lights], r.randrange(len(lights)), 0)
        csplot.show(lights)

def watch_board(grid):
    while not all(map(finished, grid)):
        flip(grid, r.randrange(len(grid[0])), r.randrange(len(grid)))
        for row in grid:
            print(row)
        print()

if __name__ == "__main__":
    play(coins(9))
