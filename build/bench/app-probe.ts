// Drives a real Electron over the DevTools protocol, with no test runner in the way of what is measured.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import { installedRuntime } from '../../main/system/electron/runtime';

/** Long enough for a launch to be over before the probe attaches and costs it time. */
const SETTLE_MS = 2500;

export interface Probe {
  child: ChildProcess;
  /** When the process was started, in milliseconds since the epoch. */
  startedAt: number;
  /** Of all its processes together, once launched and before the probe attached. */
  megabytes: number;
  page: Page;
  close(): Promise<void>;
}

export async function launchProbe(args: string[]): Promise<Probe> {
  const runtime = installedRuntime();
  if (!runtime) throw new Error('There is no Electron runtime. Run `npm run bench`, which fetches it.');
  const switches = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const startedAt = Date.now();
  const child = spawn(runtime.executable, [...switches, ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  const megabytes = memoryOfTree(Number(child.pid)) / 1024;
  const endpoint = /ws:\/\/\S+/.exec(log)?.[0];
  if (!endpoint) throw new Error(`Electron did not start:\n${log}`);
  const browser: Browser = await chromium.connectOverCDP(endpoint);
  const close = async (): Promise<void> => {
    await browser.close();
    child.kill();
    await once(child, 'exit');
  };
  return { child, startedAt, megabytes, page: browser.contexts()[0].pages()[0], close };
}

/** In kilobytes. On Linux this is the proportional set size, so that pages which processes share count once. */
export function memoryOfTree(root: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const own = (pid: number, resident: number): number =>
    process.platform === 'linux'
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1])
      : resident;
  const total = ([pid, , resident]: number[]): number =>
    rows.filter(([, parent]) => parent === pid).reduce((sum, row) => sum + total(row), own(pid, resident));
  return total(rows.find(([pid]) => pid === root) ?? []);
}
