import { grouped } from '../text/plural';

/** Presses that reach the goal: one number a button, and their sum. */
export interface Solution {
  readonly count: number;
  readonly presses: readonly number[];
}

/** Why a goal cannot be reached. */
export type GoalObstacle =
  /** Every button toggles an even number of these lights, and an odd number of them must come on. */
  | { readonly kind: 'parity'; readonly lights: readonly number[] }
  | { readonly kind: 'unwired'; readonly counter: number }
  /** The counters before this one, once on target, leave it one value, which is wrong. */
  | { readonly kind: 'contradiction'; readonly counter: number }
  /** The counters before this one, once on target, let it move only in strides that miss its target. */
  | { readonly kind: 'stride'; readonly counter: number }
  /** Every solution of the equations, fractional ones too, presses some button fewer than zero times. */
  | { readonly kind: 'negative' }
  /** There are fractional solutions, but a complete search among them met no whole one. */
  | { readonly kind: 'fractional' };

export type MachineAnswer =
  | ({ readonly kind: 'fewest' } & Solution)
  | { readonly kind: 'unreachable'; readonly obstacle: GoalObstacle }
  /** The search was stopped. No solution has fewer than `atLeast` presses; `best` is the shortest that it met. */
  | { readonly kind: 'unproved'; readonly atLeast: number; readonly best?: Solution };

/** A file's sum for one part, which is only a number if every machine has a proved one. It can pass 2^53. */
export type Total =
  | { readonly kind: 'fewest'; readonly count: bigint }
  | { readonly kind: 'unreachable'; readonly machines: number }
  | { readonly kind: 'unproved'; readonly machines: number };

export function solutionIn(answer: MachineAnswer): Solution | undefined {
  if (answer.kind === 'unreachable') return undefined;
  return answer.kind === 'fewest' ? answer : answer.best;
}

/** All that two searches of one machine have shown. */
export function combined(first: MachineAnswer, second: MachineAnswer): MachineAnswer {
  if (first.kind !== 'unproved') return first;
  if (second.kind !== 'unproved') return second;
  const atLeast = Math.max(first.atLeast, second.atLeast);
  const best = (first.best?.count ?? Infinity) < (second.best?.count ?? Infinity) ? first.best : second.best;
  return best?.count === atLeast ? { kind: 'fewest', ...best } : { kind: 'unproved', atLeast, best };
}

/** An answer or a total in a word: its count, `none` or `unproved`. */
export function countText(answer: MachineAnswer | Total, write: (count: number | bigint) => string = String): string {
  if (answer.kind === 'fewest') return write(answer.count);
  return answer.kind === 'unreachable' ? 'none' : 'unproved';
}

/** Why an answer has no count. */
export function describeFailure(answer: Exclude<MachineAnswer, { kind: 'fewest' }>): string {
  return answer.kind === 'unreachable' ? describeObstacle(answer.obstacle) : describeBounds(answer);
}

export function describeObstacle(obstacle: GoalObstacle): string {
  switch (obstacle.kind) {
    case 'parity':
      return obstacle.lights.length === 1
        ? `Light ${obstacle.lights[0]} has to change, and no button is wired to it.`
        : `Every button toggles an even number of the lights ${obstacle.lights.join(', ')}, but an odd number of them have to change.`;
    case 'unwired':
      return `Counter ${obstacle.counter} has to rise, and no button is wired to it.`;
    case 'contradiction':
      return `The equations contradict each other: the targets before counter ${obstacle.counter} force it to a value that is not its own target.`;
    case 'stride':
      return `No whole numbers solve the equations: with the counters before it on target, counter ${obstacle.counter} moves in strides that step over its own.`;
    case 'negative':
      return 'Every solution of the equations presses some button a negative number of times.';
    case 'fractional':
      return 'Only fractions of presses reach the targets: a complete search found no solution in whole presses.';
  }
}

/** What is known of a search that was stopped. */
export function describeBounds({ atLeast, best }: MachineAnswer & { kind: 'unproved' }): string {
  return best
    ? `The fewest presses lie between ${grouped(atLeast)} and ${grouped(best.count)}.`
    : `No solution was found yet, and none has fewer than ${grouped(atLeast)} presses.`;
}
