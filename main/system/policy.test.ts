import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { MAKES_LINKS } from '../../build/testing/left-out';
import { emptyFolder } from '../storage/testing/data-folder';
import { loadPolicy, slipInDataDir } from './policy';

afterEach(() => void vi.unstubAllEnvs());

function policyOf(content) {
  const path = join(emptyFolder(), 'policy.json');
  writeFileSync(path, content);
  vi.stubEnv('LIGHTS_ON_POLICY', path);
  return loadPolicy();
}

test('what a policy leaves out is allowed, however the file was saved', async () => {
  const saved = Buffer.from('\ufeff{ "version": 1,\r\n"hints": false }', 'utf16le');
  expect(await policyOf(saved)).toEqual({ version: 1, hints: false, teacherTools: true, socket: true });
});

test.each([
  ['{ "hint": false }', '"hint" is not known'],
  ['{ "socket": "no" }', '"socket" must be true or false'],
  ['{ "hints": false, }', 'JSON'],
  ['{ "dataDir": "H:\\labs" }', 'write each \\ in a path twice'],
])('%s switches everything off, and says why', async (content, cause) => {
  expect(await policyOf(content)).toEqual({
    hints: false,
    teacherTools: false,
    socket: false,
    problem: expect.stringContaining(cause),
  });
});

test('a system policy that is there but out of reach switches everything off', MAKES_LINKS, async () => {
  const folder = emptyFolder();
  // A link to a drive that is not mounted, and a folder that cannot be entered, even by root.
  symlinkSync(join(folder, 'unmounted'), join(folder, 'policy.json'));
  symlinkSync(join(folder, 'closed'), join(folder, 'closed'));
  for (const path of ['policy.json', 'closed/policy.json']) {
    expect(await loadPolicy(join(folder, path))).toMatchObject({
      hints: false,
      problem: expect.stringContaining(folder),
    });
  }
});

test('an absent system policy switches nothing off', async () => {
  expect(await loadPolicy(join(emptyFolder(), 'absent/policy.json'))).toEqual({
    hints: true,
    teacherTools: true,
    socket: true,
  });
});

test.each([
  ['~/labs', undefined],
  ['~/labs/${STUDENT}/share$', undefined],
  ['~/labs/${NO_SUCH}', 'dataDir has ${NO_SUCH}, and this user has no such variable.'],
  ['~/labs/%STUDENT%', 'dataDir has %STUDENT%, but a variable is written ${STUDENT}.'],
  ['$STUDENT/labs', 'dataDir has $STUDENT, but a variable is written ${STUDENT}.'],
  ['labs', 'dataDir is not a full path, so it changes with where Lights On is started.'],
])('the slip in the dataDir %s is: %s', (dataDir, slip) => {
  vi.stubEnv('STUDENT', 'ada');
  expect(slipInDataDir(dataDir)).toBe(slip);
});
