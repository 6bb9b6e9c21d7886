import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LONG } from '../../../build/testing/long';
import { LoadedSchema, ProbeReplySchema } from '../../checks/running/protocol';
import { COMPLETE, sample, SAMPLE_VERDICTS } from '../../checks/testing/solutions';
import type { Interpreter } from '../../python/interpreter';
import { prepare } from '../../python/source/prepare';
import { impatientInterpreter, nodeInterpreter } from '../../python/testing/node-interpreter';
import { stepped } from '../testing/stepping';
import { recordCall, recordRun } from './record';

const row = (length: number) => fc.array(fc.constantFrom(0, 1), { minLength: length, maxLength: length });
const place = fc.integer({ min: 0, max: 2 });
const trials = fc.record({
  row: fc.integer({ min: 3, max: 6 }).chain(row),
  grid: fc.integer({ min: 3, max: 4 }).chain((width) => fc.array(row(width), { minLength: 3, maxLength: 3 })),
  clicks: fc.array(fc.tuple(place, place), { minLength: 1, maxLength: 3 }),
  seed: fc.nat(),
});

test.each(SAMPLE_VERDICTS.map(([file], index) => [file, index] as const))(
  '%s shows, prints and returns the same when it is recorded',
  LONG,
  async (file, seed) => {
    const modules = file.includes('two-files') ? { mytools: `${sample('habits/two-files/mytools.py')}` } : undefined;
    const { source } = prepare(sample(file).toString('latin1'), false, modules);
    const python = await impatientInterpreter();
    const { definitions } = v.parse(
      LoadedSchema,
      await python.call({ method: 'load', source, definitionsOnly: false }),
    );
    const functions = [...new Map(definitions.map((definition) => [definition.name, definition])).values()];
    const tried = fc.sample(trials, { seed, numRuns: 2 * functions.length });
    const probes = tried.map(({ row, grid, clicks, seed }, index) => {
      const { name, parameters, required } = functions[index % functions.length];
      const board = JSON.stringify(/2d|grid/i.test(name) ? grid : row);
      const values = parameters
        .slice(0, required)
        .map((each) => (/^[a-kn-z]$|^N$|user/.test(each) ? clicks[0][0] : board));
      const typed = clicks.flat().map(String);
      return {
        call: `${name}(${values.join(', ')})`,
        python2: source.python2,
        clicks,
        typed,
        seed,
        mostShows: 4,
        mostLines: 12,
      };
    });

    // The plain calls all come first, since recording leaves the functions instrumented.
    const plain = [];
    for (const probe of probes) {
      plain.push(v.parse(ProbeReplySchema, await python.call({ method: 'probe', probes: [probe] }))[0].calls[0]);
    }
    let reply: unknown;
    const watched: Interpreter = { ...python, call: async (...request) => (reply = await python.call(...request)) };
    let steps = 0;
    for (const [index, { events, ending }] of plain.entries()) {
      if (ending.kind === 'endless') continue;
      const recorded = await recordCall(watched, source, probes[index], 3000);
      if (recorded.ending.kind === 'cut') continue;
      const again = reply as { events: unknown; ending: unknown };
      expect([again.events, again.ending], probes[index].call).toEqual([events, ending]);
      expect(recorded.ending.kind).toBe(ending.kind);
      expect(recorded.recording.shown).toHaveLength(events.filter(({ show }) => show !== undefined).length);
      steps += recorded.recording.steps.length;
    }
    expect(steps).toBeGreaterThan(5);
  },
);

test('the rest of the language runs as it did, with the same chance, clock and typed line', async () => {
  const source = readFileSync(join(import.meta.dirname, '../samples/language.py'), 'utf8');
  const { overview, output, all } = await stepped(source, [], ['Zoë']);
  expect(output).toMatch(/emptied\n[\d. ]+Zoë\n$/);
  expect(all().at(-1)!.printed.replace('name? Zoë\n', '')).toBe(output);
  expect(overview.notices).toEqual([]);
});

test('an entry is replayed after those before it, with their clicks and random numbers', async () => {
  const entries = ['L = randBL(9)', 'show(L); L = evolve(L)', 'print(L, evolve(L), randBL(30))'];
  const { overview, output, at } = await stepped(COMPLETE, entries, [
    [2, 0],
    [7, 0],
  ]);
  expect([at(overview.steps).printed, overview.notices]).toEqual([output, []]);
});

test('past the limit, a run that ends keeps its last steps, and one that does not its first', async () => {
  const record = (state: 'finished' | 'unfinished', text: string) => {
    const journal = { seed: 1, forgiving: false, entries: [{ text: '', answers: [], readings: [], state }] };
    return recordRun(async (work) => work(await nodeInterpreter()), prepare(text).source, journal, 200);
  };
  const ending = await record('finished', 'def f():\n  for k in range(1000): n = k\n  return n / 0\nf()');
  expect(ending.leftOut.before + ending.recording.steps.length).toBe(2004);
  expect([ending.ending.kind, ending.recording.steps.at(-1)!.site.line]).toEqual(['raised', 3]);
  const endless = await record('unfinished', 'while True:\n  try:\n    while True: pass\n  except: pass');
  expect([endless.ending.kind, endless.leftOut.before, endless.recording.steps.length]).toEqual(['cut', 0, 200]);
});
