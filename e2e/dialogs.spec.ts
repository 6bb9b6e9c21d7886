import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type RunningApp, test } from './harness/app';
import { rowsShown } from './harness/board';

/** Opens a board through the dialog, and gives where that started. */
async function openBoard(app: RunningApp, path: string, row: number[]) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(row));
  await app.answerDialogs(path);
  await app.menu('open');
  await expect.poll(() => rowsShown(app.page)).toEqual([row]);
  return app.lastDialogStart();
}

test('a dialog starts where the last one ended, even after a restart, unless that is gone', async ({
  launch,
  scratch,
}) => {
  const [course, stick] = [join(scratch, 'Cours'), join(scratch, 'Clé USB')];
  const first = await launch();
  await openBoard(first, join(course, 'a.txt'), [0, 1]);
  await first.quit();

  const app = await launch();
  expect(await openBoard(app, join(stick, 'b.txt'), [0, 1, 1])).toBe(course);
  rmSync(stick, { recursive: true });
  const documents = await app.electron.evaluate(({ app }) => app.getPath('documents'));
  expect(await openBoard(app, join(course, 'c.txt'), [0, 1, 1, 0])).toBe(documents);
});
