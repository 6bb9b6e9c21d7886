// An installed build has no Node, so every command runs inside Electron, with its workers in the app's archive.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { leftOutOn } from '../../build/testing/left-out';
import { COMMAND_NAMES } from '../../main/cli/command-names';
import { expect, SELF_TEST_PASSED, test } from './fixtures';
import { CLASS, MACHINES, submission } from './lab-files';
import { firstMatch } from './user';

const LARGE_ANSWER = ['solve', '--size', '500x500', '--time-limit', '0', '--json'];

test('help, bad input and bad usage have their statuses and streams', async ({ user }) => {
  const help = await user.run(['--help']);
  expect(help).toMatchObject({ status: 0, stderr: '' });
  for (const name of COMMAND_NAMES) expect(help.stdout).toContain(`  ${name} `);
  expect(await user.run(['solve', 'absent.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.txt'),
  });
  expect(await user.run(['solve', '--no-such-option'])).toMatchObject({ status: 2 });
});

test('solve reads standard input, and a large answer gets through a pipe whole', async ({ user }) => {
  const small = await user.run(['solve', '-', '--json'], { input: '[0, 0, 0, 0, 0]' });
  expect(JSON.parse(small.stdout)).toMatchObject({ solvable: true, count: 2 });

  const { count, presses } = JSON.parse((await user.run(LARGE_ANSWER)).stdout);
  expect(count).toBeGreaterThan(50_000);
  expect(presses).toHaveLength(count);
});

test('autoplay plays', async ({ user }) => {
  const { stdout } = await user.run(['autoplay', '--size', '3x3', '--games', '50', '--seed', '1', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ games: 50, expectedPresses: expect.closeTo(600.87, 1) });
});

test('machines solves a file with spaces and accents in its name', async ({ user }) => {
  user.save('dixième jour.txt', MACHINES);
  const { stdout, ...rest } = await user.run(['machines', 'dixième jour.txt']);
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(stdout).toBe('part 1: 7\npart 2: 33\n');
});

test('serve answers on loopback', async ({ user }) => {
  const server = user.start(['serve', '--port', '0']);
  const port = await firstMatch(server.stdout, /(?<=^listening on 127\.0\.0\.1:)\d+(?=\s)/);
  expect(await text(connect(Number(port), '127.0.0.1').end(MACHINES))).toBe('10\n12\n11\n');
});

test('check runs Python with no display', async ({ user }) => {
  const { stdout, ...rest } = await user.run(['check', '-', '--json'], { input: submission('squares-only') });
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout).checks).toMatchObject({ game2d: { status: 'pass' }, rectangles: { status: 'fail' } });
});

test('grade writes its four files with no display', async ({ user }) => {
  const zip = user.save('devoirs rendus.zip', CLASS);
  const graded = await user.run(['grade', zip, '--assignment', 'hw3pr1: Lights On', '--out', 'notes finales']);
  expect(graded).toMatchObject({ status: 0 });
  const out = join(user.home, 'notes finales');
  expect(readdirSync(out)).toEqual(
    expect.arrayContaining(['canvas-gradebook.csv', 'feedback.zip', 'results.csv', 'results.json']),
  );
  expect(JSON.parse(readFileSync(join(out, 'results.json'), 'utf8'))).toMatchObject([{ userId: '1011', score: 40 }]);
});

test('self-test passes with no display, and leaves no folder behind', async ({ user }) => {
  const { stdout, ...rest } = await user.run(['self-test']);
  expect(stdout).toMatch(SELF_TEST_PASSED);
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(existsSync(user.dataFolder)).toBe(false);
});

test('a closed pipe ends a command quietly', async ({ user }) => {
  const solving = user.start(LARGE_ANSWER);
  solving.stdout.once('data', () => solving.stdout.destroy());
  expect(await Promise.all([text(solving.stderr), once(solving, 'exit')])).toEqual(['', [0, null]]);
});

test(
  'an interrupted command does not pass for a finished one',
  leftOutOn('windows', 'Windows has no signals.'),
  async ({ user }) => {
    const solving = user.start(['solve', '--size', '79x79', '--time-limit', '600']);
    await firstMatch(solving.stderr, /Searching/);
    solving.kill('SIGINT');
    // A shell reports either as 130.
    const [status, signal] = await once(solving, 'exit');
    expect([130, 'SIGINT']).toContain(status ?? signal);
  },
);
