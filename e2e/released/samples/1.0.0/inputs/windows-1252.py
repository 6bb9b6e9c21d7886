# café “lights”
# hw3pr1.py: Lights On
from csplot import *
import time
from random import *
import sys
sys.setrecursionlimit(100000)

def allOnes(L):
    return all(light == 1 for light in L)

def setNewElement(L, i, x=0):
    if abs(i - x) <= 1:
        return 1 - L[i]
    return L[i]

def evolve(L):
    x = sqinput()
    return [setNewElement(L, i, x) for i in range(len(L))]

def runGenerations(L):
    show(L)
    print(L)
    time.sleep(0.25)
    if allOnes(L):
        return 0
    return 1 + runGenerations(evolve(L))

def randBL(N):
    return [choice([0, 1]) for _ in range(N)]

def allOnes2d(L):
    return all(allOnes(row) for row in L)

def setNewElement2d(L, i, j, x=0, y=0):
    if abs(i - x) + abs(j - y) <= 1:
        return 1 - L[j][i]
    return L[j][i]

def evolve2d(L):
    x, y = sqinput2()
    return [[setNewElement2d(L, i, j, x, y) for i in range(len(L))] for j in range(len(L))]

def randBL2d(N):
    return [randBL(N) for _ in range(N)]

def runGenerations2d(L):
    show(L)
    time.sleep(0.25)
    if allOnes2d(L):
        return 0
    return 1 + runGenerations2d(evolve2d(L))
