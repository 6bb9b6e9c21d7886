# Typed moves counted from 1, a loop that swallows every error, and boards printed as pictures.
import random

def all_ones(L):
    return sum([x == 1 for x in L]) == len(L)

def random_bl(n):
    return [int(random.random() < 0.5) for i in range(n)]

def ask(what, most):
    while True:
        try:
            n = int(input(what + " (1-" + str(most) + "): "))
            if 1 <= n <= most:
                return n - 1
        except:
            print("Try again")

def run_generations(L, moves=0):
    print(" ".join(str(x) for x in L))
    if all_ones(L):
        print("You win")
        return moves
    x = ask("Light", len(L))
    return run_generations([1 - v if abs(i - x) < 2 else v for i, v in enumerate(L)], moves + 1)

def run_generations_2d(L):
    for row in reversed(L):
        print("".join("#" if x else "." for x in row))
    if all(all_ones(row) for row in L):
        return
    y = ask("Row", len(L))
    x = ask("Column", len(L[0]))
    run_generations_2d([[1 - v if abs(i - x) + abs(j - y) < 2 else v for i, v in enumerate(row)] for j, row in enumerate(L)])

run_generations(random_bl(6))
