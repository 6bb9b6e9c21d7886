import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, expectSandboxed, test } from './fixtures';
import { submission } from './lab-files';

const program = process.env.LIGHTS_ON_PORTABLE!;
const data = join(dirname(program), 'data');
test.afterEach(() => rmSync(data, { recursive: true, force: true }));

test('the archive keeps its data beside it, and none in the home folder', async ({ user }) => {
  user.own(data);
  const first = await user.open([], { program });
  if (user.canSandboxArchive) await expectSandboxed(first);
  const board = await first.press(0, 2);
  await first.quit();
  expect(readdirSync(data)).toContain('profiles');
  expect(existsSync(user.dataFolder)).toBe(false);

  const second = await user.open([], { program });
  await second.expectBoard(board);
  await second.quit();
});

test('its commands run, Python included, from a path with spaces and accents', async ({ user }) => {
  const { stdout, ...rest } = await user.run(['check', '-', '--json'], { program, input: submission('complete') });
  expect(rest).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toMatchObject({ score: 40 });
});
