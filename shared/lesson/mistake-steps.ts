import type { Mistake } from '../checks/mistakes';

/** For each mistake that the checks can name, the id of the step that teaches it. */
export const MISTAKE_STEPS: Record<Mistake, string> = {
  'only-looks-for-zero': 'all-ones',
  'empty-list': 'all-ones',
  'not-returned': 'pass-it-back',
  'count-off-by-one': 'count-moves',
  'moves-before-looking': 'count-moves',
  'never-stops': 'no-way-to-stop',
  'stops-early': 'all-ones',
  'wraps-around': 'minus-one',
  'no-neighbours': 'neighbours',
  'only-neighbours': 'neighbours',
  'all-but-clicked': 'i-and-x',
  'never-turns-off': 'neighbours',
  'x-y-swapped': 'click-to-index',
  diagonals: 'four-neighbours',
  'whole-line': 'four-neighbours',
  'squares-only': 'rectangles',
  'wrong-length': 'no-lights',
  'one-coin': 'one-coin',
  unfair: 'equally-likely',
  'wrong-range': 'computer-plays',
  endless: 'no-way-to-stop',
  crash: 'rotate-left',
};
