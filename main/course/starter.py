# hw3pr1.py: Lights On
# Name:

import sys
import time
from random import choice
from csplot import *

sys.setrecursionlimit(100000)


def runGenerations(L):
    """Shows L, and plays on from it."""
    show(L)
    print(L)
    time.sleep(0.25)
    runGenerations(evolve(L))


def evolve(L):
    """The list after one move."""
    N = len(L)
    return [setNewElement(L, i) for i in range(N)]


def setNewElement(L, i, x=0):
    """Light i, after a click on light x."""
    return 1 - L[i]


def allOnes(L):
    """Whether every light in L is 1."""


def randBL(N):
    """A list of N random lights."""


def runGenerations2d(L):
    """Plays from L, a list of rows."""
