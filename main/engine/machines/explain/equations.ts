import type { CountersExplanation, Formula } from '../../../../shared/machines/explanations';
import { type Fraction, fraction } from '../../../../shared/machines/fraction';
import { type Machine, sumOf } from '../../../../shared/machines/machine';
import { FIRST_BUTTON, startFromRest, TOTAL } from '../counters/lattice';
import { faceForward, optimise } from '../counters/simplex';
import { WideMatrix } from '../counters/wide-matrix';
import { Effort } from '../effort';

/** Part 2 with fractions allowed: each button in terms of the free ones, and the best choice of those. */
export function explainCounters(machine: Machine): CountersExplanation {
  let matrix = new WideMatrix();
  startFromRest(matrix, machine);
  // Each direction's own button. A counter uses up one direction, and the buttons left at the end are the free ones.
  const free = [...machine.buttons.keys()];
  for (const counter of machine.targets.keys()) {
    const column = matrix.width - 1 - counter;
    const row = 1 + free.findIndex((_, index) => matrix.at(index + 1, column) !== 0);
    if (row === 0 && matrix.at(0, column) !== 0) return { kind: 'contradiction' };
    if (row === 0) continue;
    const next = new WideMatrix();
    next.resize(matrix.rows - 1, matrix.width);
    next.movePoint(matrix, row, column, 0);
    next.turnDirections(matrix, row, column);
    free.splice(row - 1, 1);
    matrix = next;
  }

  const formulaAt = (column: number): Formula => ({
    constant: matrix.entry(0, column),
    coefficients: free.map((_, index) => matrix.entry(index + 1, column)),
  });
  const columns = machine.buttons.map((_, button) => FIRST_BUTTON + button);
  const form = { free, denominator: matrix.exactDenominator, buttons: columns.map(formulaAt), total: formulaAt(TOTAL) };

  faceForward(
    matrix,
    free.map((button) => FIRST_BUTTON + button),
    machine,
  );
  if (optimise(matrix, columns.length, sumOf(machine.targets), new Effort(() => true)) !== 'best')
    return { kind: 'solved', form };
  const valueAt = (column: number): Fraction => fraction(matrix.entry(0, column), matrix.exactDenominator);
  return { kind: 'solved', form, fractional: { presses: columns.map(valueAt), total: valueAt(TOTAL) } };
}
