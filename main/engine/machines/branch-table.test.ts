import { expect, test } from 'vitest';
import { BranchTable } from './branch-table';
import { Effort, Stopped } from './effort';
import { solveMachine } from './solve';
import { setMachines } from './testing/sets';

const [HARD] = setMachines('hard');

function run(table?: Int8Array) {
  let questions = 0;
  const answer = solveMachine(HARD, 'counters', () => ++questions > 0, table && (() => table));
  return { answer, questions };
}

test('a search that others have worked on gives the same presses, for less work', () => {
  const table = new Int8Array(10_000);
  const first = run(table);
  const second = run(table);
  expect(second.answer).toEqual(first.answer);
  expect(second.questions).toBeLessThan(first.questions);
  // A third of the branches untaken, a third taken by threads that never finish, and a third done.
  expect(run(table.map((state, branch) => [0, 1, state][branch % 3])).answer).toEqual(first.answer);
  expect(run(new Int8Array(20)).answer).toEqual(first.answer);
});

test('a thread looks ahead while another has the next branch, and then searches all that is not proved empty', () => {
  const memory = new Int8Array(5);
  const [first, second] = [new BranchTable(() => memory), new BranchTable(() => memory)];
  const log: string[] = [];
  const note = (what: string) => (branch: number) => log.push(`${what} ${branch}`) > 0 && branch !== 3;
  const searchSlowly = (branch: number) => {
    if (branch === 1) second.cover(5, note('second searches'), note('second looks at'));
    return note('first searches')(branch);
  };
  first.cover(5, searchSlowly, note('first looks at'));
  expect(log).toEqual([
    'first searches 0',
    ...[2, 3, 4].map((branch) => `second looks at ${branch}`),
    ...[1, 3].map((branch) => `second searches ${branch}`),
    ...[1, 3].map((branch) => `first searches ${branch}`),
  ]);
});

test('a thread that was stopped in one section marks nothing in the next, whose branches it would number wrongly', () => {
  const memory = new Int8Array(5);
  const effort = new Effort(
    () => false,
    () => memory,
  );
  expect(() => effort.spend(Infinity)).toThrow(Stopped);
  const isEmpty = () => true;
  effort.branches.cover(5, isEmpty, isEmpty);
  expect(memory).toEqual(new Int8Array(5));
});
