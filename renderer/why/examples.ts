import type { Size } from '../../shared/board/board';
import type { Start, Topic } from '../../shared/why/scene';

export interface Example {
  size: Size;
  start: Start;
}

const square = (side: number, start: Start): Example => ({ size: { width: side, height: side }, start });
const row = (width: number, start: Start): Example => ({ size: { width, height: 1 }, start });

/** The boards on offer. The first is the one that shows its topic best. */
export const EXAMPLES: Record<Topic | 'random', Example[]> = {
  order: [square(4, 'all off'), square(5, 'solvable'), row(6, 'solvable')],
  chasing: [
    square(5, 'all off'),
    square(5, 'solvable'),
    square(5, 'dead end'),
    square(9, 'solvable'),
    row(7, 'solvable'),
    row(8, 'dead end'),
  ],
  elimination: [
    square(3, 'solvable'),
    row(3, 'solvable'),
    row(5, 'solvable'),
    row(5, 'dead end'),
    square(2, 'all off'),
    square(4, 'solvable'),
    square(4, 'dead end'),
  ],
  quiet: [
    square(5, 'solvable'),
    square(5, 'dead end'),
    row(5, 'solvable'),
    square(3, 'solvable'),
    square(4, 'solvable'),
    square(9, 'solvable'),
    square(17, 'all off'),
  ],
  random: [
    square(5, 'all off'),
    row(5, 'all off'),
    row(9, 'all off'),
    square(3, 'all off'),
    square(4, 'all off'),
    square(5, 'solvable'),
    square(5, 'dead end'),
    square(6, 'all off'),
    square(7, 'all off'),
  ],
};

const STARTS: Record<Start, string> = { 'all off': 'all off', solvable: 'scrambled', 'dead end': 'a dead end' };

export function exampleName({ size: { width, height }, start }: Example): string {
  return `${height === 1 ? `Row of ${width}` : `${width}×${height}`}, ${STARTS[start]}`;
}
