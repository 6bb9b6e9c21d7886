import type { EliminationStep } from '../../../../shared/machines/explanations';
import type { Machine } from '../../../../shared/machines/machine';
import { counted, grouped } from '../../../../shared/text/plural';

/** Gauss and Jordan's elimination modulo 2, as on a blackboard: a step for each button, and a last for the verdict. */
export function eliminationSteps({ lights, buttons }: Machine): EliminationStep[] {
  const rows = lights.map((wanted, light) => [...buttons.map((wires) => Number(wires.includes(light))), wanted]);
  const steps: EliminationStep[] = [];
  const record = (step: Omit<EliminationStep, 'rows'>): number =>
    steps.push({ ...step, rows: rows.map((row) => row.join('')) });
  record({ changed: [], say: 'A row for each light: the buttons that toggle it, and whether it must end up on.' });

  const unused = new Set(rows.keys());
  let free = 0;
  for (const button of buttons.keys()) {
    const row = [...unused].find((candidate) => rows[candidate][button] === 1);
    if (row === undefined) {
      free++;
      record({ changed: [], say: `No unused row has button ${button}, so it is free: press it or not, as you like.` });
      continue;
    }
    unused.delete(row);
    const changed = [...rows.keys()].filter((other) => other !== row && rows[other][button] === 1);
    for (const other of changed) rows[other] = rows[other].map((entry, column) => entry ^ rows[row][column]);
    const action =
      changed.length === 0
        ? 'No other row has that button.'
        : `Adding it to ${counted(changed.length, 'other row')} clears the button there, as 1\u00a0+\u00a01\u00a0=\u00a00.`;
    record({ pivot: { row, button }, changed, say: `Row ${row} settles button ${button}. ${action}` });
  }

  const impossible = [...unused].find((row) => rows[row][buttons.length] === 1);
  if (impossible !== undefined) {
    record({ changed: [impossible], say: `Row ${impossible} now says 0 = 1, so no presses make this pattern.` });
  } else if (free === 0) {
    record({ changed: [], say: 'No button is free, so the last column is the only solution.' });
  } else {
    const solutions = grouped(2n ** BigInt(free));
    record({
      changed: [],
      say: `With ${counted(free, 'free button')} there are ${solutions} solutions. The shortest is the answer.`,
    });
  }
  return steps;
}
