import { expect, test } from 'vitest';
import { MUTATE_COURSE } from '../course/mutate/mutate-course';
import { judged, statusesOf } from './testing/solutions';

const SOLUTION = `from random import choice

def evolve(oldL, curgen=0):
    print(oldL, "generation", curgen)
    if allOnes(oldL):
        return curgen
    user = int(input())
    return evolve([mutate(i, oldL, user) for i in range(len(oldL))], curgen + 1)

def evolveComputer(oldL, curgen=0):
    print(oldL, "generation", curgen)
    if allOnes(oldL):
        return curgen
    user = choice(range(len(oldL)))
    return evolveComputer([mutate(i, oldL, user) for i in range(len(oldL))], curgen + 1)

def mutate(i, oldL, user=0):
    return 1 - oldL[i] if abs(i - user) <= 1 else oldL[i]

def allOnes(L):
    return L == [1] * len(L)

def randBL(N):
    return [choice([0, 1]) for i in range(N)]
`;

test('doing what the mutate course’s tasks say earns every point, and its starter earns none', async () => {
  const report = await judged(SOLUTION, MUTATE_COURSE);
  expect([statusesOf(report), report.lab, report.concerns, report.outOf]).toEqual(['ppppp', 'mutate', [], 25]);
  expect(statusesOf(await judged(MUTATE_COURSE.starter, MUTATE_COURSE))).not.toContain('p');
});
