// What the benchmarks of the window time: a launch, and a click.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { launchProbe } from './app-probe';

const LAUNCHES = 11;
const CLICKS = 60;

/** When the frame with the page's marked element reached the screen. Ours is drawn in the same frame as the board. */
function paintedAt(page: Page): Promise<number> {
  return page.evaluate<number>(`new Promise((resolve) =>
    new PerformanceObserver((list) => resolve(performance.timeOrigin + list.getEntries()[0].startTime))
      .observe({ type: 'element', buffered: true }))`);
}

/** Each launch's time to its first frame, and its memory, for each list of arguments. */
export async function timeLaunches(
  launches: string[][],
  turns: number = LAUNCHES,
): Promise<{ times: number[]; sizes: number[] }[]> {
  const apps = launches.map((args) => ({ args, times: [] as number[], sizes: [] as number[] }));
  // In turns, so that all meet the same machine. The first turn only warms the disk's cache.
  for (let turn = 0; turn <= turns; turn++) {
    for (const { args, times, sizes } of apps) {
      const probe = await launchProbe(args);
      const time = (await paintedAt(probe.page)) - probe.startedAt;
      await probe.close();
      if (turn === 0) continue;
      times.push(time);
      sizes.push(probe.megabytes);
    }
  }
  return apps;
}

/** No frame is asked for until the light has changed: asking at the click would itself use up the next one. */
const WATCH_CLICKS = `
  window.nextClick = () => new Promise((resolve) => addEventListener('click', (click) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      const changed = performance.now();
      requestAnimationFrame(() => {
        // A message sent from a frame's callback is delivered once that frame is painted.
        const [drawing, channel] = [performance.now(), new MessageChannel()];
        channel.port1.onmessage = () => resolve({
          work: changed - click.timeStamp + performance.now() - drawing,
          total: performance.now() - click.timeStamp,
          changedAt: performance.timeOrigin + changed });
        channel.port2.postMessage(0);
      });
    }).observe(click.target, { attributeFilter: ['aria-pressed'] });
  }, { once: true, capture: true }));
  undefined`;

interface Click {
  /** From the click to the end of painting, without and with the wait for the display's next frame. */
  work: number;
  total: number;
  changedAt: number;
}

/** `saves` has how long each click took to reach the disk. */
export async function timeClicks(
  page: Page,
  dataDir: string,
  side: number,
  count: number = CLICKS,
): Promise<{ clicks: Click[]; saves: number[] }> {
  await page.evaluate(WATCH_CLICKS);
  const text = Array(side).fill('.'.repeat(side)).join('\n');
  await page.evaluate(`lightsOn.request('play:loadText', ${JSON.stringify({ text })})`);
  const games = join(dataDir, 'profiles', readdirSync(join(dataDir, 'profiles'))[0], 'games.json');
  const clicks: Click[] = [];
  const saves: number[] = [];
  for (let i = 0; i < count; i++) {
    await page.locator(`[aria-label="column ${(i * 7) % side}, row ${(i * 3) % side}"]`).hover();
    await page.mouse.down();
    await page.waitForTimeout(80);
    const before = readFileSync(games, 'utf8');
    await page.evaluate('window.clicked = nextClick(); undefined');
    await page.mouse.up();
    const click = await page.evaluate<Click>('clicked');
    while (readFileSync(games, 'utf8') === before) await page.waitForTimeout(1);
    clicks.push(click);
    saves.push(Date.now() - click.changedAt);
  }
  return { clicks, saves };
}
