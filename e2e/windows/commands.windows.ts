// The commands that need only Node, on real input, as a script on Windows would run them.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../build/project';
import { runOnWindows, WindowsProcess } from '../../build/wine/wine';
import { expect, LIGHTS_ON, test } from './fixtures';

const PUZZLE = join(ROOT, 'main/engine/machines/samples/puzzle');
const ANSWERS = readFileSync(`${PUZZLE}.answers.tsv`, 'utf8')
  .split('\n')
  .map((line) => line.split('\t').map(Number))
  .filter((row) => row.length === 2 && !row.includes(NaN));
const total = (part: 0 | 1) => ANSWERS.reduce((sum, row) => sum + row[part], 0);

test('solve reads a board as Notepad saves it', async ({ cwd }) => {
  writeFileSync(join(cwd, 'tableau éteint.txt'), `\ufeff${'.....\r\n'.repeat(5)}`);
  const { stdout, ...rest } = await runOnWindows([...LIGHTS_ON, 'solve', '.\\TABLEAU ÉTEINT.TXT', '--json'], { cwd });
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ nullity: 2, count: 15, fewest: true });
});

test('autoplay plays', async () => {
  const { stdout } = await runOnWindows([
    ...LIGHTS_ON,
    ...'autoplay --size 3x3 --games 2000 --seed 1 --json'.split(' '),
  ]);
  const { meanPresses, expectedPresses } = JSON.parse(stdout);
  expect(expectedPresses).toBeCloseTo(600.87, 1);
  expect(Math.abs(meanPresses / expectedPresses - 1)).toBeLessThan(0.1);
});

test('machines solves an input of the real size, from a file and from standard input', async ({ cwd }) => {
  copyFileSync(`${PUZZLE}.txt`, join(cwd, 'dixième jour.txt'));
  const input = readFileSync(`${PUZZLE}.txt`, 'utf8').replaceAll('\n', '\r\n');
  expect(ANSWERS.length).toBeGreaterThan(150);
  for (const file of ['dixième jour.txt', '-']) {
    expect(await runOnWindows([...LIGHTS_ON, 'machines', file], { cwd, input })).toMatchObject({
      status: 0,
      stdout: `part 1: ${total(0)}\npart 2: ${total(1)}\n`,
    });
  }
});

test('serve starts with its listening line, and answers the same input', async () => {
  const server = new WindowsProcess([...LIGHTS_ON, 'serve', '--port', '0']);
  try {
    await expect.poll(() => server.printed('stdout')).toMatch(/^listening on 127\.0\.0\.1:\d+\n$/);
    const client = connect(Number(server.printed('stdout').split(':')[1]), '127.0.0.1');
    expect(await text(client.end(readFileSync(`${PUZZLE}.txt`)))).toBe(ANSWERS.map((row) => `${row[1]}\n`).join(''));
  } finally {
    await server.kill();
  }
});
