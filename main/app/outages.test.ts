import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { leftOutOn } from '../../build/testing/left-out';
import { CODE } from '../code/section';
import { exportProfile } from '../profiles/profile-file';
import { Unreachable } from '../storage/data-folder';
import { parseStored } from '../storage/format';
import { emptyFolder, openProfiles } from '../storage/testing/data-folder';
import { OUTAGES, passTurns, PULLS_DURING_WRITES, someTurns, Stick } from '../storage/testing/stick';
import { SECTIONS } from './sections';
import { SavedSettings } from './settings';

const NEEDS_BIRTH_TIME = leftOutOn('wine', 'Wine keeps no time of birth, by which a moved folder is known.');
const WORK = SECTIONS.filter(({ name }) => name !== 'profile');
const sampleOf = (format) =>
  parseStored(format, readFileSync(new URL(`samples/${format.name}-v${format.version}.json`, import.meta.url), 'utf8'))
    .value;

const names = ({ profiles }) => profiles.list().map(({ name }) => name);
const python = ({ profiles }) => profiles.current.section(CODE).value.file?.text;
const write = ({ profiles }, text) =>
  profiles.current.section(CODE).update((code) => ({ ...code, file: { text, encoding: 'utf-8', hasMark: false } }));

/** Lets all that waits go on, as the app does within a second. */
async function settle({ storage }) {
  await storage.retry();
  await passTurns(1);
  await storage.flush();
}

/** A stick with Ada's Python on it, and the machine that wrote it. */
async function usedStick(path?: string) {
  const [stick, machine] = [new Stick(path), emptyFolder()];
  const first = openProfiles(stick.dataFolder, undefined, machine);
  await first.profiles.rename(first.profiles.current.id, 'Ada');
  write(first, 'mine');
  await first.storage.flush();
  return { stick, launch: (on = machine) => openProfiles(stick.dataFolder, undefined, on) };
}

const STEP = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('edit'), format: fc.nat(WORK.length - 1) }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('pull or plug in'), outage: fc.constantFrom(...OUTAGES) }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('switch'), to: fc.nat(1) }) },
  fc.constant({ kind: 'settings' }),
  fc.constant({ kind: 'restart' }),
  fc.constant({ kind: 'retry' }),
);

test(
  'outages at random moments lose nothing, invent nothing, and are never taken for another machine',
  PULLS_DURING_WRITES,
  async () => {
    const seen = { refused: 0, editedInOutage: 0, launchedInOutage: 0 };
    const steps = fc.array(fc.tuple(STEP, someTurns), { minLength: 25, maxLength: 25 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('data', '.'), steps, async (path, steps) => {
        const [stick, machine] = [new Stick(path), emptyFolder()];
        const notices = [];
        const launch = () => {
          const run = openProfiles(stick.dataFolder, undefined, machine);
          notices.push(run.notices);
          return { ...run, settings: new SavedSettings(run.storage) };
        };
        let run = launch();
        const expected = new Map();
        let zoom = 1;
        for (const name of ['Ada', 'Bo']) {
          await (name === 'Ada' ? run.profiles.rename(run.profiles.current.id, name) : run.profiles.create(name));
          WORK.forEach((format) => run.profiles.current.section(format).set(sampleOf(format)));
          expected.set(run.profiles.current.id, WORK.map(sampleOf));
        }
        const ids = [...expected.keys()];
        await run.storage.flush();
        run = launch();

        for (const [count, [step, turns]] of steps.entries()) {
          try {
            if (step.kind === 'edit') {
              const [format, values] = [WORK[step.format], expected.get(run.profiles.current.id)];
              const section = run.profiles.current.section(format);
              expect(section.value).toEqual(values[step.format]);
              if (format === CODE) write(run, `edit ${count}`);
              else section.set(count % 2 ? format.empty() : sampleOf(format));
              values[step.format] = section.value;
              if (stick.outage) seen.editedInOutage++;
            } else if (step.kind === 'switch') await run.profiles.switchTo(ids[step.to]);
            else if (step.kind === 'settings') run.settings.change({ zoom: (zoom = 1 + count / 100) });
            else if (step.kind === 'retry') await run.storage.retry();
            else if (step.kind === 'restart' && !stick.outage) {
              await settle(run);
              if (turns % 2) stick.pull(OUTAGES[turns % OUTAGES.length]);
              if (stick.outage) seen.launchedInOutage++;
              run = launch();
            } else if (step.kind === 'pull or plug in' && !stick.outage) stick.pull(step.outage);
            else if (step.kind === 'pull or plug in') await run.storage.flush().then(() => stick.plugIn());
          } catch (error) {
            if (!(error instanceof Unreachable)) throw error;
            seen.refused++;
          }
          await passTurns(turns);
        }
        await run.storage.flush();
        stick.plugIn();
        await settle(run);
        expect([run.storage.problem, ...notices.flat()]).toEqual([undefined]);

        run = launch();
        expect([names(run), run.settings.value.zoom]).toEqual([['Ada', 'Bo'], zoom]);
        for (const id of ids) {
          await run.profiles.switchTo(id);
          expect(WORK.map((format) => run.profiles.current.section(format).value)).toEqual(expected.get(id));
        }
        await run.storage.flush();
        stick.dispose();
      }),
      { numRuns: 30, endOnFailure: true },
    );
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(3);
  },
);

test.each(OUTAGES)('Python that is first wanted in an outage is waited for: %s', async (outage) => {
  const { stick, launch } = await usedStick();
  const run = launch();
  stick.pull(outage);
  const onWait = vi.fn();
  const waited = run.storage.whenReachable(() => python(run), { onWait });
  await settle(run);
  expect(onWait).toHaveBeenLastCalledWith(expect.stringContaining('the data folder cannot be reached'));
  expect((await exportProfile(run.profiles.current)).gaps).toEqual([run.storage.problem]);
  await expect(run.profiles.remove(run.profiles.current.id)).rejects.toBeInstanceOf(Unreachable);
  stick.plugIn();
  await settle(run);
  expect([await waited, names(run), run.notices]).toEqual(['mine', ['Ada'], []]);
});

test('a stick that comes back without its last writes is not taken for another machine, and gets them again', async () => {
  const { stick, launch } = await usedStick();
  const run = launch();
  const earlier = join(emptyFolder(), 'data');
  write(run, 'reached the stick');
  await run.storage.flush();
  await cp(stick.dataFolder, earlier, { recursive: true });
  write(run, 'was only in the cache');
  await run.storage.flush();
  stick.pull('pulled');
  await settle(run);
  stick.plugIn();
  await cp(earlier, stick.dataFolder, { recursive: true });
  await settle(run);
  expect([python(launch()), names(run), run.notices]).toEqual(['was only in the cache', ['Ada'], []]);
});

test('a stick that was used on another machine meanwhile is a rival, once there is something to write', async () => {
  const { stick, launch } = await usedStick();
  const here = launch();
  expect(python(here)).toBe('mine');
  stick.pull('pulled');
  await settle(here);
  stick.plugIn();
  const there = launch(emptyFolder());
  write(there, 'from there');
  await there.storage.flush();
  await settle(here);
  expect(names(here)).toEqual(['Ada']);
  write(here, 'from here');
  await settle(here);
  const later = (run) => python(openProfiles(stick.dataFolder, run.profiles.current.id));
  expect([names(here), later(here), later(there)]).toEqual([['Ada', 'Ada (2)'], 'from here', 'from there']);
});

test('a data folder that is deleted from a disk that is still there is written again, now and at the next launch', async () => {
  const { stick, launch } = await usedStick('home/.config/lights-on');
  const wipe = () => rmSync(join(stick.mountPoint, 'home'), { recursive: true });
  const run = launch();
  expect(python(run)).toBe('mine');
  wipe();
  await settle(run);
  write(run, 'later');
  await run.storage.flush();
  expect([names(launch()), python(launch()), run.storage.problem]).toEqual([['Ada'], 'later', undefined]);
  wipe();
  const fresh = launch();
  expect([names(fresh), fresh.storage.problem]).toEqual([['Student'], undefined]);
});

test.each([
  ['unused gives way to the usual profile', undefined, ['Ada'], 'mine'],
  ['used is kept beside it', 'meanwhile', ['Ada', 'Student'], 'meanwhile'],
])('on a machine that never had the folder, a stand-in that is %s', async (_, typed, profiles, shown) => {
  const { stick, launch } = await usedStick();
  stick.pull('a file in the way');
  const run = launch(emptyFolder());
  expect(python(run)).toBeUndefined();
  await settle(run);
  if (typed) write(run, typed);
  stick.plugIn();
  await settle(run);
  await vi.waitFor(() => expect(readdirSync(join(stick.dataFolder, 'profiles'))).toHaveLength(profiles.length));
  await vi.waitFor(() => expect([names(run), python(run)]).toEqual([profiles, shown]));
  expect(run.notices).toEqual(typed ? [expect.stringContaining('is kept as Student')] : []);
});

test('a profile that is made in an outage works at once, and gets a free name afterwards', async () => {
  const { stick, launch } = await usedStick();
  stick.pull('pulled');
  const run = launch();
  expect(() => run.profiles.current).toThrow(Unreachable);
  await run.profiles.create('Ada');
  write(run, 'meanwhile');
  stick.plugIn();
  await settle(run);
  const again = openProfiles(stick.dataFolder, run.profiles.current.id);
  expect([names(again), again.profiles.current.name, python(again)]).toEqual([
    ['Ada', 'Ada (2)'],
    'Ada (2)',
    'meanwhile',
  ]);
});

test('a folder that was renamed between launches is waited for, until it is given up', NEEDS_BIRTH_TIME, async () => {
  const { stick, launch } = await usedStick();
  renameSync(stick.dataFolder, `${stick.dataFolder}.bak`);
  const run = launch();
  await settle(run);
  expect([run.storage.files.mayBeGone, existsSync(stick.dataFolder)]).toEqual([true, false]);
  expect(run.storage.problem).toContain('data.bak');
  run.storage.files.giveUp();
  await settle(run);
  expect([names(launch()), run.storage.problem]).toEqual([['Student'], undefined]);
});

test('on a disk where the folder looks new at every look, saving still comes to an end', async () => {
  const { stick, launch } = await usedStick();
  stick.renumbersAtEveryLook = true;
  const run = launch();
  for (const text of ['one', 'two']) {
    write(run, text);
    await settle(run);
  }
  expect([python(launch()), names(run), run.notices]).toEqual(['two', ['Ada'], []]);
});

test('a folder that was written again as wiped, and is then put back, is not taken for another machine', async () => {
  const { stick, launch } = await usedStick();
  const [run, copy] = [launch(), join(emptyFolder(), 'data')];
  expect(python(run)).toBe('mine');
  renameSync(stick.dataFolder, copy);
  write(run, 'meanwhile');
  await settle(run);
  rmSync(stick.dataFolder, { recursive: true });
  renameSync(copy, stick.dataFolder);
  await settle(run);
  expect([python(launch()), names(run), run.notices]).toEqual(['meanwhile', ['Ada'], []]);
});

test('a profile is at risk from an unsaved change until it is exported or saved', async () => {
  const { stick, launch } = await usedStick();
  const run = launch();
  const atRisk = async () => (await settle(run), run.profiles.atRisk.map(({ name }) => name));
  python(run);
  stick.pull('pulled');
  expect(await atRisk()).toEqual([]);
  write(run, 'one');
  expect(await atRisk()).toEqual(['Ada']);
  run.profiles.current.noteExport();
  expect(await atRisk()).toEqual([]);
  write(run, 'two');
  await run.profiles.create('Unused');
  expect(await atRisk()).toEqual(['Ada']);
  stick.plugIn();
  expect(await atRisk()).toEqual([]);
});
