import time
from random import *

def mutate(i, oldL, user=0):
    return 1 - oldL[i] if abs(i - user) < 2 else oldL[i]

def allOnes(L):
    return L == [1] * len(L)

def evolve(oldL, curgen=0):
    print oldL, "(gen: " + str(curgen) + ")"
    time.sleep(0.25)
    if allOnes(oldL):
        return curgen
    user = input("Index? ")
    return evolve([mutate(i, oldL, user) for i in range(len(oldL))], curgen + 1)
