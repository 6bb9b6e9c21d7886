import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { button } from './harness/play';

test('the page has no Node, no network, no navigation and no permissions', async ({ launch }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url!))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { page, electron } = await launch();
  await light(page, 0).waitFor();

  const found = await page.evaluate(async (url) => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' });
    document.head.append(script);
    const answers = {
      node: [typeof require, typeof process],
      inlineScript: 'ran' in window,
      fetch: await fetch(url).then(
        () => 'fetched',
        () => 'refused',
      ),
      popup: window.open(url),
      permission: await Notification.requestPermission(),
      badRequest: (await window.lightsOn.request('play:click', { x: -1, y: 0 })).kind,
      badChannel: (await window.lightsOn.request('constructor:x', {})).kind,
    };
    location.href = url;
    return answers;
  }, url);
  expect(found).toEqual({
    node: ['undefined', 'undefined'],
    inlineScript: false,
    fetch: 'refused',
    popup: null,
    permission: 'denied',
    badRequest: 'fault',
    badChannel: 'fault',
  });

  const session = await electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.executeJavaScript('new Promise(requestAnimationFrame)');
    return { url: webContents.getURL(), dictionaries: webContents.session.getSpellCheckerLanguages() };
  });
  expect(session).toEqual({ url: 'lights-on://app/index.html', dictionaries: [] });
  expect(requests).toEqual([]);
  server.close();
});

test('a second launch on the same data folder hands over to the first', async ({ launch, dataDir }) => {
  const { page, electron } = await launch();
  await light(page, 0).waitFor();
  const [executable, ...args] = await electron.evaluate(({ app }) => [
    process.execPath,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(app.isPackaged ? [] : [app.getAppPath()]),
  ]);
  const second = spawn(executable, [...args, '--data-dir', `${dataDir}/.`, '--part', '3'], { stdio: 'ignore' });
  expect((await once(second, 'exit'))[0]).toBe(0);
  await expect(button(page, 'Part 3')).toHaveAttribute('aria-current', 'true');
  expect(electron.windows()).toHaveLength(1);
});
