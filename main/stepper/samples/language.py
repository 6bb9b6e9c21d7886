"""Python that no lab file needs, but that recording must leave as it is."""
import functools, random, time

class Loud:
    """Says when it is asked for its truth."""
    def __init__(self, value): self.value = value
    def __bool__(self):
        print("asked", self.value)
        return self.value
    def __repr__(self):
        print("repr")
        return "Loud"

class Louder(Loud):
    def __init__(self):
        super().__init__(True)
        self.__own = 1

@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)

def count(n):
    for k in range(n):
        got = yield k
        if got: print("sent", got)

def counter():
    n = 0
    def up(*more, by=1, **rest):
        nonlocal n
        n += by
        return n
    return up

def risky(k):
    try:
        return [1, 2][k]
    except IndexError as error:
        print(error)
    else:
        print("never")
    finally:
        print("finally", sorted(locals()))

if Loud(False) or not Loud(False) and Loud(True): print("yes")
kept = Loud(False) or Loud(True)
print(fib(10), Loud.__doc__, __doc__, vars(Louder()), risky(0), risky(5))
numbers = count(3)
print(next(numbers), numbers.send("é"), list(numbers))
up = counter()
first, *others = up(), up(by=5), up(*[1], **{"by": 2})
print(f"{first:>{others[0]}} {others!r}", {k: v for k, v in zip("ab", others)}, {k % 2 for k in others})
L = [0, 1, 2, 3]
L[0], L[-1] = L[-1], L[0]
L[1:3] = [7]
L += [L]
del L[0]
print(L, 1 < len(L) < 2 < 1 / 0, [y for x in L[:2] if (y := x + 1) > 1], (lambda a, b=2: a ** b)(-3))
match L:
    case [7, *rest]: print(len(rest))
    case _: print("other")
while L.pop() != 7: continue
else: print("emptied")
print(random.random(), random.Random().random(), time.time(), input("name? "))
