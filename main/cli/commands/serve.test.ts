import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { luaProgram } from '../../../build/setup/lua';
import { leftOutIf, leftOutOn } from '../../../build/testing/left-out';
import { setPath } from '../../engine/machines/testing/sets';
import { connectTo } from '../../machines/testing/client';
import { HOPELESS } from '../../machines/testing/hard-machines';
import { emptyFolder } from '../../storage/testing/data-folder';
import { bundled, PACKAGE_ROOT } from '../../system/bundle';
import { lightsOn } from '../testing/run-command';

async function serve() {
  const server = spawn(process.execPath, [bundled('cli.cjs'), 'serve', '--port', '0']);
  onTestFinished(() => void server.kill('SIGKILL'));
  const [output] = await once(server.stdout, 'data');
  const [, port] = /^listening on 127\.0\.0\.1:(\d+)\n$/.exec(String(output))!;
  return { server, port };
}

const LUA = luaProgram();

function lua(...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(
    LUA!,
    [join(PACKAGE_ROOT, 'docs/examples/machines-client.lua'), ...args],
    { encoding: 'utf8' },
  );
  if (error) throw error;
  return { status, stdout, stderr };
}

test('the Lua client gets the example’s totals', leftOutIf(!LUA, 'There is no Lua with LuaSocket.'), async () => {
  const { port } = await serve();
  expect(lua(setPath('example'), port)).toEqual({ status: 0, stdout: '33\n', stderr: '' });
  expect(lua(setPath('example'), port, '1').stdout).toBe('7\n');
  expect(lua(setPath('pitfalls'), port)).toEqual({ status: 1, stdout: '', stderr: 'line 11: none\n' });
});

test('a port in use gets a clear message', async () => {
  const { port } = await serve();
  expect(lightsOn(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('a signal ends even a busy service', leftOutOn('windows', 'Windows has no signals.'), async () => {
  const { server, port } = await serve();
  const client = await connectTo(Number(port));
  expect(await client.ask(`[#] (0) {4}\n${HOPELESS}`)).toBe('4');
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('the administrator’s policy can switch it off', () => {
  const folder = emptyFolder();
  onTestFinished(() => void vi.unstubAllEnvs());
  writeFileSync(join(folder, 'policy.json'), '{ "socket": false }');
  vi.stubEnv('LIGHTS_ON_POLICY', join(folder, 'policy.json'));
  expect(lightsOn(['serve', '--port', '0'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('policy'),
  });
});
