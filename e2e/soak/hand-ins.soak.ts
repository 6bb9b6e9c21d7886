import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../build/project';
import { leftOutIf } from '../../build/testing/left-out';
import { seededRandom } from '../../main/engine/random';
import { bundled } from '../../main/system/bundle';
import { expect, test } from '../harness/app';
import { SOAK } from './settings';

const AT_ONCE = 2;
const HAND_INS_A_PROFILE = 5;
/** Each with the verdict that tells it from the other. */
const FILES = [
  { path: join(ROOT, 'main/checks/samples/complete.py'), game1d: 'pass' },
  { path: join(ROOT, 'main/checks/samples/wraps-around.py'), game1d: 'fail' },
];

async function lightsOn(args: string[], killAfterMs?: number) {
  const env = { ...process.env, LIGHTS_ON_PASSPHRASE: 'lamps in a long row' };
  const child = spawn(process.execPath, [bundled('cli.cjs'), ...args], {
    env,
    timeout: killAfterMs,
    killSignal: 'SIGKILL',
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status, stdout, stderr };
}

test(
  `of ${SOAK.handIns} hand-ins among kills, outages and a full disk, every one with a receipt is graded`,
  leftOutIf(!process.env.LIGHTS_ON_MAY_MOUNT, 'A disk that can be filled takes Linux’s mount namespaces.'),
  async ({ scratch }) => {
    const random = seededRandom(SOAK.seed);
    const disk = join(scratch, 'share');
    mkdirSync(disk);
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${SOAK.handIns * 24 + 1024}k`, 'share', disk]);
    const [folder, elsewhere, filler] = ['class', 'elsewhere', 'filler'].map((name) => join(disk, name));
    expect((await lightsOn(['class', folder])).status).toBe(0);

    const receipts = new Map<string, { receipt: string; game1d: string }>();
    const counts = { killed: 0, away: 0, full: 0 };
    let [next, usualMs, isAway] = [0, 500, false];

    async function student(seat: number) {
      for (let turn = 0; next < SOAK.handIns; turn++) {
        // A name each, so that no hand-in is let off for not being the latest.
        const name = `Student ${++next}`;
        const { path, game1d } = FILES[random.below(FILES.length)];
        const dataDir = join(scratch, `profile ${seat} ${Math.floor(turn / HAND_INS_A_PROFILE)}`);
        // The first half of a run is Node starting.
        const killAfterMs = random.below(3) === 0 ? Math.ceil((usualMs * (50 + random.below(55))) / 100) : undefined;
        const startedAt = performance.now();
        const args = ['hand-in', path, '--to', folder, '--name', name, '--wait', '0', '--data-dir', dataDir];
        const { status, stdout, stderr } = await lightsOn(args, killAfterMs);
        if (status === 0) usualMs += (performance.now() - startedAt - usualMs) / 5;
        if (status === null) counts.killed++;
        if (status === 1) counts[stderr.includes('the disk is full') ? 'full' : 'away']++;
        if (status === 1) expect(stderr, 'a refusal, and no crash').toMatch(/cannot be used/);
        const receipt = /Receipt: (\S+)/.exec(stdout)?.[1];
        if (!receipt) continue;
        receipts.set(name, { receipt, game1d });
        // Now, because the profile's next hand-in would send it again.
        const start = receipt.replaceAll('-', '').toLowerCase();
        expect(readdirSync(join(isAway ? elsewhere : folder, 'hand-ins')).some((file) => file.startsWith(start))).toBe(
          true,
        );
      }
    }

    async function trouble() {
      while (next < SOAK.handIns) {
        await sleep(random.below(Math.ceil(3 * usualMs)));
        isAway = random.below(2) === 0;
        if (isAway) renameSync(folder, elsewhere);
        else expect(() => writeFileSync(filler, Buffer.alloc((SOAK.handIns * 24 + 2048) * 1024))).toThrow(/ENOSPC/);
        await sleep(random.below(Math.ceil(usualMs)));
        if (isAway) renameSync(elsewhere, folder);
        else rmSync(filler);
        isAway = false;
      }
    }

    await Promise.all([trouble(), ...Array.from({ length: AT_ONCE }, (_, seat) => student(seat))]);
    const out = join(scratch, 'grades');
    const grading = await lightsOn(['grade', folder, '--out', out]);
    execFileSync('umount', [disk]);
    expect(grading.status, grading.stderr).toBe(0);

    const results = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'));
    const graded = new Map(
      results.map(({ student, file, checks }) => [
        student,
        { receipt: file.split('/')[0], game1d: checks.game1d.status },
      ]),
    );
    for (const [name, shown] of receipts) expect(graded.get(name), name).toEqual(shown);
    expect(Math.min(receipts.size, ...Object.values(counts)), 'each kind of trouble struck').toBeGreaterThan(0);
    console.log(
      `${receipts.size} receipts, all graded. ${counts.killed} runs were killed, ${counts.away} found the folder away,`,
      `and ${counts.full} found the disk full. ${graded.size - receipts.size} arrived without a receipt having been shown.`,
    );
  },
);
