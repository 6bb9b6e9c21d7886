import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seededRandom } from '../../main/engine/random';
import { expect, type LaunchOptions, type RunningApp, test } from '../harness/app';
import { light, rowsShown } from '../harness/board';
import { codeScreen } from '../harness/code';
import { typeBoard } from '../harness/play';
import { naivePress } from '../../shared/board/testing/arbitrary';
import config from './playwright.config';
import { SOAK } from './settings';

/** The promise: what has been on screen this long survives. */
const SAFE_AFTER_MS = 250;
const LONGEST_LIFE_MS = 2000;
/** Too large to be won by chance. */
const SIDE = 7;
const KEYS = [...'abcxyz019 =+é学'];

/** Something a student does, with its state as text. */
interface Activity {
  screen: string;
  read(app: RunningApp): Promise<string>;
  /** Chooses the next act, and says what state it will lead to. */
  plan(state: string, random: Random, isFirst: boolean): { next: string; act(app: RunningApp): Promise<void> };
}

const playing: Activity = {
  screen: 'Play',
  async read({ page }) {
    const moves = Number(await page.getByRole('slider', { name: 'History' }).inputValue());
    return JSON.stringify({ moves, rows: await rowsShown(page) });
  },
  plan(state, random) {
    const [{ moves, rows }, x, y] = [JSON.parse(state), random.below(SIDE), random.below(SIDE)];
    const next = JSON.stringify({ moves: moves + 1, rows: naivePress(rows, x, y) });
    return { next, act: ({ page }) => light(page, x, y).click() };
  },
};

/** Each sitting types over the last one's line, so that all of the file stays in view. */
const typing: Activity = {
  screen: 'Code',
  read: async ({ page }) => (await codeScreen(page).editor.textContent())!,
  plan(state, random, isFirst) {
    const start = `# ${random.word()}`;
    if (isFirst) return { next: start, act: ({ page }) => codeScreen(page).write(start) };
    const key = KEYS[random.below(KEYS.length)];
    return { next: state + key, act: ({ page }) => page.keyboard.type(key) };
  },
};

/** Works until a kill at a random moment, and gives the states that the next launch may show, oldest first. */
async function workUntilKilled(app: RunningApp, activity: Activity, random: Random) {
  const states = [{ state: await activity.read(app), shownAt: -Infinity }];
  const pid = await app.pid();
  const exited = once(app.electron.process(), 'exit');
  let killedAt = Infinity;
  setTimeout(() => {
    killedAt = performance.now();
    process.kill(pid, 'SIGKILL');
  }, random.below(LONGEST_LIFE_MS));

  try {
    while (killedAt === Infinity) {
      const { next, act } = activity.plan(states.at(-1)!.state, random, states.length === 1);
      const entry = { state: next, shownAt: Infinity };
      states.push(entry);
      await act(app);
      while ((await activity.read(app)) !== next) await sleep(1);
      entry.shownAt = performance.now();
      // Mostly a flurry, with pauses in which a save that was put off would show.
      if (random.below(8) === 0) await sleep(random.below(2 * SAFE_AFTER_MS));
    }
  } catch (error) {
    if (killedAt === Infinity) throw error;
  }
  await exited;
  const lastSafe = states.findLastIndex(({ shownAt }) => shownAt <= killedAt - SAFE_AFTER_MS);
  return { allowed: states.slice(lastSafe).map(({ state }) => state), acts: states.length - 1 };
}

async function killAndCheck(launch: (options?: LaunchOptions) => Promise<RunningApp>, kills: number, random: Random) {
  let app = await launch({ args: ['--part', '3'] });
  await typeBoard(app.page, `${'.'.repeat(SIDE)}\n`.repeat(SIDE));
  await expect(app.page.getByRole('gridcell')).toHaveCount(SIDE * SIDE);
  const kept = new Map([[playing, [await playing.read(app)]]]);
  await app.quit();
  app = await launch();

  let allActs = 0;
  for (let kill = 1; kill <= kills; kill++) {
    const activity = kill % 2 ? playing : typing;
    await app.visit(activity.screen);
    const { allowed, acts } = await workUntilKilled(app, activity, random);
    kept.set(activity, allowed);
    allActs += acts;

    app = await launch();
    for (const [each, states] of kept) {
      await app.visit(each.screen);
      const found = await each.read(app);
      expect(states, `${each.screen} after kill ${kill}`).toContain(found);
      kept.set(each, [found]);
    }
    await expect(app.page.getByRole('alert'), 'no file was damaged').toHaveCount(0);
    if (kill % 10 === 0 || kill === kills) console.log(`${kill} kills, ${allActs} presses and keys, nothing lost`);
  }
}

// Each share has its own data folder and virtual screen, and they run side by side.
const SHARES = Math.min(Number(config.workers), SOAK.kills);
for (let share = 0; share < SHARES; share++) {
  const kills = Math.floor((SOAK.kills + share) / SHARES);
  test(`share ${share + 1}: nothing is lost in ${kills} kills at random moments of play and typing`, ({ launch }) =>
    killAndCheck(launch, kills, seededRandom(SOAK.seed + share)));
}
