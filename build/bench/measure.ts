export interface Figure {
  label: string;
  value: number;
}

export interface Comparison {
  title: string;
  unit: string;
  ours: Figure;
  peer: Figure;
  /** The most that ours may be, as a multiple of the peer's: 0.01 is "100 times faster". */
  goal?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median time of `work` in milliseconds, after `warmUps` runs that are not timed. */
export async function medianTime(work: () => unknown, runs = 5, warmUps = 1): Promise<number> {
  const times: number[] = [];
  for (let run = -warmUps; run < runs; run++) {
    const start = performance.now();
    await work();
    if (run >= 0) times.push(performance.now() - start);
  }
  return median(times);
}

/** The times of each piece of work, in milliseconds. They take turns, so that a slow spell falls on all alike. */
export async function timesInTurns(works: (() => unknown)[], runs: number): Promise<number[][]> {
  const times = works.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, work] of works.entries()) times[index].push(await medianTime(work, 1, 0));
  }
  return times;
}

/** The turn with the median ratio. A shared machine's speed drifts, so only the figures of one turn can be compared. */
export function middleTurn(ours: number[], peer: number[]): [number, number] {
  const ratios = ours.map((value, turn) => value / peer[turn]);
  const turn = ratios.indexOf(median(ratios));
  return [ours[turn], peer[turn]];
}

const rounded = (value: number): string =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
const asRatio = (ratio: number): string => (ratio < 0.5 ? `1/${rounded(1 / ratio)}` : `${rounded(ratio)}x`);

/** Prints one line: our figure, the peer's, their ratio, and whether that meets the goal. */
export function report({ title, unit, ours, peer, goal }: Comparison): void {
  const ratio = ours.value / peer.value;
  const figures = [ours, peer].map(({ label, value }) => `${label} ${rounded(value)} ${unit}`).join(', ');
  const verdict = goal === undefined ? '' : ` (goal ${asRatio(goal)}: ${ratio <= goal ? 'met' : 'MISSED'})`;
  console.log(`${title}: ${figures}, ratio ${asRatio(ratio)}${verdict}`);
}
