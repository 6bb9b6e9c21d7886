import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { emptyFolder } from '../../storage/testing/data-folder';
import { lightsOn } from '../testing/run-command';

// The installed tests run it on a machine that is in order.
test('a broken policy and a data folder that cannot be made each get their cause and cure', () => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'policy.json'), '{ "hint": false }');
  vi.stubEnv('LIGHTS_ON_POLICY', join(folder, 'policy.json'));
  onTestFinished(() => void vi.unstubAllEnvs());

  const { status, stdout, stderr } = lightsOn(['self-test', '--data-dir', join(folder, 'policy.json/data')]);
  expect(stdout.trimEnd().split('\n')).toEqual(
    [
      /^FAIL +policy .*"hint" is not known.*Mend the file .*policy\.json/,
      /^ok +window /,
      /^ok +light /,
      /^FAIL +saving .*Work cannot be kept in .*data, because .*set dataDir/,
      /^ok +python +Python 3\.\d+/,
    ].map((line) => expect.stringMatching(line)),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('not ready: 2 of')]);
  expect(readdirSync(folder)).toEqual(['policy.json']);
});
