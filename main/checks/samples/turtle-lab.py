from turtle import *
from csgrid import *
import random

def allOnes(L):
    return all(x == 1 for x in L)

def mutate(i, oldL, user=0):
    return 1 - oldL[i] if abs(i - user) < 2 else oldL[i]

def mouseHandler(x, y):
    show([mutate(i, currentL, getPos(x, y)[1]) for i in range(len(currentL))])

onscreenclick(mouseHandler)
done()
