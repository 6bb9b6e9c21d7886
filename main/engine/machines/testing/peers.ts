// General solvers given part 2 as an integer program: oracles for the tests, and peers for the benchmark.
import loadHighs from 'highs';
import { solve } from 'yalps';
import type { Machine } from '../../../../shared/machines/machine';

export type Peer = (machine: Machine) => number | undefined;

export const yalpsPeer: Peer = ({ buttons, targets }) => {
  const { status, result } = solve(
    {
      direction: 'minimize',
      objective: -1,
      constraints: targets.map((target, counter) => [counter, { equal: target }] as const),
      variables: buttons.map((wires, button) => [button, [-1, ...wires].map((row) => [row, 1] as const)] as const),
      integers: true,
    },
    { maxIterations: 1e6 },
  );
  return status === 'optimal' ? Math.round(result) : undefined;
};

/** Given `seconds`, it stops then, and an answer that it has not proved counts as none. */
export async function highsPeer({ whole = true, seconds = 1e6 } = {}): Promise<Peer> {
  const highs = await loadHighs();
  return ({ buttons, targets }) => {
    const names = buttons.map((_, button) => `x${button}`);
    const rows = targets.map((target, counter) => {
      const terms = names.filter((_, button) => buttons[button].includes(counter));
      return `c${counter}: ${terms.join(' + ') || '0 x0'} = ${target}`;
    });
    const integers = whole ? ['General', names.join(' ')] : [];
    const program = ['Minimize', `total: ${names.join(' + ')}`, 'Subject To', ...rows, ...integers, 'End'];
    const { Status, ObjectiveValue } = highs.solve(program.join('\n'), {
      mip_rel_gap: 0,
      output_flag: false,
      time_limit: seconds,
    });
    if (Status !== 'Optimal') return undefined;
    return whole ? Math.round(ObjectiveValue) : ObjectiveValue;
  };
}
