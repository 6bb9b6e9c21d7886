import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { emptyFolder } from '../storage/testing/data-folder';
import { CLAIMS_FOLDER, ownFolder } from './folder-lock';

function claimedBy(pid: number, machine: string, secondsAgo: number) {
  const folder = emptyFolder();
  const claim = join(folder, CLAIMS_FOLDER, `${pid}-earlier`);
  mkdirSync(join(folder, CLAIMS_FOLDER));
  writeFileSync(claim, machine);
  utimesSync(claim, new Date(), new Date(Date.now() - secondsAgo * 1000));
  return folder;
}

const endedProcess = () => spawnSync(process.execPath, ['--version']).pid;

test('of many that come at once, only one owns the folder at a time, and nothing is left', async () => {
  const folder = emptyFolder();
  const ownersSeen: number[] = [];
  let owners = 0;
  await Promise.allSettled(
    Array.from({ length: 6 }, async () => {
      const release = await ownFolder(folder);
      ownersSeen.push(++owners);
      await pause(30);
      owners--;
      await release();
    }),
  );
  expect(new Set(ownersSeen)).toEqual(new Set([1]));
  expect(readdirSync(folder)).toEqual([]);
});

test('a live owner is named, on this machine or another', async () => {
  const away = endedProcess();
  await Promise.all([
    expect(ownFolder(claimedBy(process.pid, hostname(), 0))).rejects.toThrow(
      `(process ${process.pid} on ${hostname()})`,
    ),
    expect(ownFolder(claimedBy(away, 'lab-7', 0))).rejects.toThrow(`in use by another run (process ${away} on lab-7)`),
  ]);
});

test.each([
  ['was killed', () => claimedBy(endedProcess(), hostname(), 0)],
  ['was on a machine that has stopped', () => claimedBy(1234, 'lab-7', 120)],
  ['had the number of a process that runs now', () => claimedBy(process.pid, hostname(), 120)],
])('an owner that %s stops nobody', async (_how, claimed) => {
  const folder = claimed();
  await (
    await ownFolder(folder)
  )();
  expect(readdirSync(folder)).toEqual([]);
});
