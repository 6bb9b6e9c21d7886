import type { EliminationStep } from '../../../shared/machines/explanations';
import type { Machine } from '../../../shared/machines/machine';
import { counted, grouped } from '../../../shared/text/plural';
import {
  type ColumnStep,
  type Equation,
  type Roles,
  tableRows,
  traceElimination,
} from '../../engine/machines/explain/elimination-trace';

/** A step for each button, and a last for the outcome. Each row stays in its light's place. */
export function eliminationSteps(machine: Machine): EliminationStep[] {
  const { start, steps, end, free, impossible } = traceElimination(machine);
  const headings = [...machine.buttons.keys(), 'goal'].map(String);
  const step = (say: string, equations: Equation[], roles: Roles = {}, column?: number): EliminationStep => ({
    say,
    table: { headings, rows: tableRows(equations, roles).sort((a, b) => a.name - b.name), column },
  });

  function buttonStep({ column, pivot, after }: ColumnStep): EliminationStep {
    if (!pivot)
      return step(
        `No unused row has button ${column}, so it is free: press it or not, as you like.`,
        after,
        {},
        column,
      );
    const { row, targets } = pivot;
    const action =
      targets.length === 0
        ? 'No other row has that button.'
        : `Adding it to ${counted(targets.length, 'other row')} clears the button there, as 1\u00a0+\u00a01\u00a0=\u00a00.`;
    return step(
      `Row ${after[row].light} settles button ${column}. ${action}`,
      after,
      { pivot: [row], changed: targets },
      column,
    );
  }

  function lastStep(): EliminationStep {
    if (impossible !== undefined) {
      return step(`Row ${end[impossible].light} now says 0 = 1, so no presses make this pattern.`, end, {
        impossible: [impossible],
      });
    }
    if (free === 0) return step('No button is free, so the last column is the only solution.', end);
    const solutions = grouped(2n ** BigInt(free));
    return step(
      `With ${counted(free, 'free button')} there are ${solutions} solutions. The shortest is the answer.`,
      end,
    );
  }

  const opening = 'A row for each light: the buttons that toggle it, and whether it must end up on.';
  return [step(opening, start), ...steps.map(buttonStep), lastStep()];
}
