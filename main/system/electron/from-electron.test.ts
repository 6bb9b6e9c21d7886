import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { leftOutOn } from '../../../build/testing/left-out';
import { emptyFolder } from '../../storage/testing/data-folder';
import { PACKAGE_ROOT } from '../bundle';
import { downloadEnvironment } from './from-electron';

const FETCHES = leftOutOn('wine', 'Wine lacks a socket option that `fetch` sets.');

/** A server that refuses everything, and counts. */
async function listener() {
  const heard = { requests: 0 };
  const server = createServer((_request, response) => (heard.requests++, response.writeHead(404).end()));
  server.on('connect', (_request, socket) => (heard.requests++, socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { heard, url: `http://127.0.0.1:${server.address().port}/` };
}

test.each([
  ['HTTPS_PROXY', true],
  ['npm_config_https_proxy', true],
  ['A_VARIABLE_OF_NO_MEANING', false],
])("with %s set, Electron's own installer goes through the proxy: %s", FETCHES, async (variable, isProxied) => {
  const [proxy, mirror, folder] = [await listener(), await listener(), emptyFolder()];
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of Object.keys(process.env)) if (/proxy|electron/i.test(name)) vi.stubEnv(name, undefined);
  for (const name of ['https_proxy', 'proxy', 'noproxy', 'cafile']) vi.stubEnv(`npm_config_${name}`, 'null');
  vi.stubEnv(variable, proxy.url);

  const env = { ...downloadEnvironment(folder), ELECTRON_MIRROR: mirror.url, electron_config_cache: folder };
  const installer = spawn(process.execPath, [join(PACKAGE_ROOT, 'node_modules/electron/install.js')], { env });
  const complaint = await text(installer.stderr);
  expect([proxy.heard.requests > 0, mirror.heard.requests > 0], complaint).toEqual([isProxied, !isProxied]);
});
