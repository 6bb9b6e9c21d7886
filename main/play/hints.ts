import { type Cell, litCells, type Size } from '../../shared/board/board';
import type { Solved } from '../../shared/lights/solution';
import { type Fewest, type Hint, HINT_STEPS, type HintStep } from '../../shared/play/view';

export const fewestOf = ({ count, fewest }: Solved): Fewest => ({ count, proved: fewest });

export function nextHintStep(step: HintStep | undefined): HintStep {
  return HINT_STEPS[Math.min(HINT_STEPS.length - 1, step ? HINT_STEPS.indexOf(step) + 1 : 0)];
}

/** The count and the whole solution stay up through a move. A hint about one press is used up by it. */
export function hintStepAfterMove(step: HintStep | undefined): HintStep | undefined {
  return step === 'area' || step === 'press' ? 'count' : step;
}

export function hintAt(step: HintStep, solved: Solved): Hint {
  const presses = litCells(solved.presses);
  const cells = { count: [], area: areaAround(solved.presses, presses[0]), press: [presses[0]], solution: presses };
  return { step, remaining: fewestOf(solved), cells: cells[step] };
}

/** The press's row or, on a board that is only a row, the half that it lies in. */
function areaAround({ width, height }: Size, press: Cell): Cell[] {
  const row = Array.from({ length: width }, (_, x) => ({ x, y: press.y }));
  const half = Math.ceil(width / 2);
  return height > 1 ? row : row.filter(({ x }) => x < half === press.x < half);
}
