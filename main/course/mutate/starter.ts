/** A text for beginners to read, so it has none of the annotations that our own Python has. */
export const STARTER = `# hw3pr1.py: Lights On
# Name:

import time
from random import choice


def evolve(oldL, curgen=0):
    """Prints generation curgen, and plays on from it."""
    print(oldL, "generation", curgen)
    time.sleep(0.25)
    if curgen == 5:
        return
    newL = [mutate(i, oldL) for i in range(len(oldL))]
    evolve(newL, curgen + 1)


def mutate(i, oldL, user=0):
    """Light i of the next generation, when the player has chosen light user."""
    return 1 - oldL[i]


def allOnes(L):
    """Whether every light in L is 1."""


def randBL(N):
    """A list of N random lights."""
`;
