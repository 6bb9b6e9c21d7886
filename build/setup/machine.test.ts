// An ordinary user on a new Ubuntu 24.04. Scripts stand in for the system's programs, so nothing is really changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { atTerminal } from '../../main/cli/testing/terminal';
import { emptyFolder } from '../../main/storage/testing/data-folder';
import { ROOT } from '../project';
import { isHere, leftOutIf } from '../testing/left-out';

const PROGRAMS = {
  sudo: 'echo sudo >>log; printf Password:; read -r word; [ "$word" = right ] && shift && "$@"',
  'apt-get': 'case "$*" in *satisfy*libnss3*lua*) touch libraries ;; esac',
  ldd: '[ -e libraries ] || echo "libnss3.so => not found"',
  chown: 'true',
  chmod: '[ -e "$2" ] && touch sandbox',
  unshare: '[ -e sandbox ]',
};

function newMachine(...alreadyThere: string[]) {
  const folder = emptyFolder();
  for (const [name, text] of Object.entries(PROGRAMS)) {
    writeFileSync(join(folder, name), `#!/bin/sh\ncd "${folder}"\nexec >&${name === 'sudo' ? 2 : 1}\n${text}\n`, {
      mode: 0o755,
    });
  }
  for (const name of ['electron', 'chrome-sandbox', 'log', ...alreadyThere]) writeFileSync(join(folder, name), '');
  const task = `process.getuid = () => 1000;
    const { prepareMachine } = await import('./build/setup/machine.ts');
    prepareMachine([{ packages: ['lua'], isMet: () => false, optional: true }]);
    console.log('Carried on.');`;
  const command = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', task];
  const env = { ...process.env, PATH: `${folder}:${process.env.PATH}`, ELECTRON_OVERRIDE_DIST_PATH: folder };
  return {
    folder,
    timesAsked: () => readFileSync(join(folder, 'log'), 'utf8').split('\n').length - 1,
    typing: (password: string) => atTerminal(command, 'Password:', `${password}\n`, { cwd: ROOT, env }),
    inScript: () => spawnSync(command[0], command.slice(1), { cwd: ROOT, env, encoding: 'utf8' }),
    run: (line: string) => spawnSync('sh', ['-c', line], { env }),
  };
}

describe('set-up', leftOutIf(!isHere('linux'), 'Only Linux needs system packages.'), () => {
  test('at a terminal asks once for the libraries and the sandbox, and carries on', async () => {
    const machine = newMachine();
    expect(await machine.typing('right')).toEqual({ status: 0, screen: expect.stringContaining('Carried on.') });
    expect(machine.timesAsked()).toBe(1);
  });

  test('when refused, stops only for what it cannot do without', async () => {
    expect((await newMachine().typing('wrong')).status).toBe(1);
    expect((await newMachine('libraries', 'sandbox').typing('wrong')).status).toBe(0);
  });

  test('in a script asks nothing, and prints one command that does it all', () => {
    const machine = newMachine();
    const { status, stderr } = machine.inScript();
    expect([status, machine.timesAsked()]).toEqual([1, 0]);
    machine.run(/^ {2}sudo (.*)/m.exec(stderr)![1]);
    expect(['libraries', 'sandbox'].map((name) => existsSync(join(machine.folder, name)))).toEqual([true, true]);
  });
});
