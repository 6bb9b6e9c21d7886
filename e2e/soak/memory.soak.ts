import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../../build/bench/measure';
import { SPEEDS } from '../../shared/play/parts';
import { expect, test } from '../harness/app';
import { button, typeBoard } from '../harness/play';
import { SOAK } from './settings';

const PERIODS = 10;
const SAMPLES_A_PERIOD = 12;
/** Heaps and caches find their size in the first periods. */
const SETTLED_PERIOD = 3;
const MOST_GROWTH = 1.05;

test(`memory is flat over ${SOAK.minutes} min of autoplay`, async ({ launch }) => {
  const { page, electron } = await launch({ args: ['--part', '4'] });
  await typeBoard(page, `#....\n${'.....\n'.repeat(4)}`);
  await expect(page.getByRole('status')).toContainText('will never stop');
  await page.getByLabel('Speed').selectOption(String(Math.max(...SPEEDS)));
  await button(page, 'Run').click();

  const megabytes = () =>
    electron.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    );
  const periods: number[] = [];
  let presses = 0;
  for (let period = 1; period <= PERIODS; period++) {
    const samples: number[] = [];
    while (samples.length < SAMPLES_A_PERIOD) {
      await sleep((SOAK.minutes * 60_000) / PERIODS / SAMPLES_A_PERIOD);
      samples.push(await megabytes());
    }
    const count = (await page.getByText(/^[\d,]+ presses$/).textContent())!;
    expect(Number(count.replace(/\D/g, '')), 'the computer is still playing').toBeGreaterThan(presses);
    presses = Number(count.replace(/\D/g, ''));
    periods.push(median(samples));
    console.log(
      `${(period * SOAK.minutes) / PERIODS} min: ${median(samples).toFixed(0)} MB in all processes, ${count}`,
    );
  }
  expect(periods.at(-1)! / periods[SETTLED_PERIOD - 1]).toBeLessThan(MOST_GROWTH);
});
