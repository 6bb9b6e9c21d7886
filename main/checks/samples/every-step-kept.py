# Python 2, with every step of the lab left in, and Part 4 written over the player's functions.
import time, sys
import random
from csplot import *
sys.setrecursionlimit(10000)

def runGenerations( L ):
	print L
	show(L)
	time.sleep(0.5)
	runGenerations( evolve( L ) )

def evolve( L ):
	N = len(L)
	return [ setNewElement( L, i ) for i in range(N) ]

def setNewElement( L, i, x=0 ):
	return L[i] + 1

runGenerations( [1,2,3] )

def setNewElement( L, i, x=0 ):
	return L[i] * 2

def setNewElement( L, i, x=0 ):
	return L[i] ** 2

def setNewElement( L, i, x=0 ):
	return L[i-1]

def setNewElement( L, i, x=0 ):
	return L[(i+1) % len(L)]

def setNewElement( L, i, x=0 ):
	return random.choice( [0,1] )

def allOnes( L ):
	if L == []: return True
	elif L[0] <> 1: return False
        else: return allOnes( L[1:] )

def runGenerations( L ):
	print"board:", L
	show(L)
	if allOnes(L):
		print "You won!",
		return 0
	return 1 + runGenerations( evolve( L ) )

def evolve( L ):
	x = sqinput()
	return map( lambda i: setNewElement( L, i, x ), xrange(len(L)) )

def setNewElement( L, i, x=0 ):
	if i == x: return 1 - L[i]
	return L[i]

def setNewElement( L, i, x=0 ):
	if i in range(x-1, x+1) + [x+1]: return 1 - L[i]
	return L[i]

def randBL( N ):
	if N == 0: return []
	return [ random.randint(0, 3) / 2 ] + randBL( N-1 )

def allOnes2d( L ):
	return False not in map( allOnes, L )

def setNewElement2d( L, row, col, x, y ):
	if (row == y and abs(col-x) < 2) or (col == x and abs(row-y) < 2): return 1 - L[row][col]
	return L[row][col]

def evolve2d( L ):
	x, y = sqinput2()
	return [[ setNewElement2d( L, r, c, x, y ) for c in range(len(L[r])) ] for r in range(len(L)) ]

def run2dGenerations( L ):
	show(L)
	if allOnes2d(L): return 0
	return run2dGenerations( evolve2d( L ) ) + 1

def evolve( L ):
	x = random.randrange( len(L) )
	return [ setNewElement( L, i, x ) for i in range(len(L)) ]

def evolve2d( L ):
	x, y = random.randrange( len(L[0]) ), random.randrange( len(L) )
	return [[ setNewElement2d( L, r, c, x, y ) for c in range(len(L[r])) ] for r in range(len(L)) ]

print run2dGenerations( [randBL(4) for row in range(4)] )
