import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isHere, leftOutIf } from '../../build/testing/left-out';
import { ASK_FOR_SECRET, LAUNCHER_ASKS } from './launcher';
import { atTerminal } from './testing/terminal';

const ASK = `const { askForSecret } = await import(${JSON.stringify(new URL('secret.ts', import.meta.url))});
  console.log('Length', (await askForSecret('Passphrase: '))?.length);`;
const NODE_ARGS = ['--import', 'tsx', '--input-type=module', '--eval', ASK];
const withPipes = (env = {}) =>
  spawnSync(process.execPath, NODE_ARGS, { input: 'sésame\r\n', env: { ...process.env, ...env }, encoding: 'utf8' });

test('a terminal does not show it', leftOutIf(!isHere('linux'), 'The terminal is made by util-linux.'), async () => {
  const { status, screen } = await atTerminal([process.execPath, ...NODE_ARGS], 'Passphrase: ', 'sésamx\x7fe\r');
  expect([status, screen]).toEqual([0, expect.stringMatching(/^Passphrase: \r\nLength \D*(33m)?6\D/)]);
});

test('a launcher that has the terminal is asked', () => {
  expect(withPipes({ [LAUNCHER_ASKS]: '1' })).toMatchObject({
    stdout: 'Length 6\n',
    stderr: `Passphrase: ${ASK_FOR_SECRET}\n`,
  });
});

test('with no terminal, nothing is asked', () => {
  expect(withPipes()).toMatchObject({ stdout: 'Length undefined\n', stderr: '' });
});
