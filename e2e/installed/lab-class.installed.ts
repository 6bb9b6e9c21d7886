import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../build/project';
import { codeScreen } from '../harness/code';
import { expect, test } from './fixtures';

const SOLUTION = readFileSync(join(ROOT, 'main/checks/samples/complete.py'), 'utf8');

test('one ordinary user hands in to another’s class, by command and in the window', async ({
  lab,
  user: teacher,
  neighbour: student,
}) => {
  const folder = join(teacher.own(join(lab, 'partagé')), 'Période 2');
  const env = { LIGHTS_ON_PASSPHRASE: 'une phrase assez longue' };
  // Many schools give every account this umask, under which a plain new file is private.
  const umask = process.umask(0o077);
  try {
    chmodSync(join(lab, 'partagé'), 0o755);
    expect(await teacher.run(['class', folder], { env })).toMatchObject({ status: 0, stderr: '' });
    const first = await student.run(['hand-in', '-', '--to', folder, '--name', 'Zoë', '--partner', 'Émile'], {
      input: 'x = 1\n',
    });
    expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('Receipt: '), stderr: '' });

    // The command and the window share a profile, so this one has joined already.
    const app = await student.open(['--class', folder]);
    await app.visit('Code');
    const code = codeScreen(app.page);
    await code.write(SOLUTION);
    await code.press('Hand in');
    await code.press('Hand in to my teacher');
    await expect(app.page.getByRole('dialog')).toContainText(/Handed in for Zoë and Émile.*Your receipt is/s);
    await student.logOut();
  } finally {
    process.umask(umask);
  }

  const owners = readdirSync(join(folder, 'hand-ins')).map((name) => statSync(join(folder, 'hand-ins', name)).uid);
  expect(owners).toEqual([statSync(student.home).uid, statSync(student.home).uid]);
  expect(owners).not.toContain(statSync(folder).uid);
  expect(await student.run(['grade', folder, '--out', 'grades'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('passphrase'),
  });
  expect(await teacher.run(['grade', folder, '--out', 'grades'], { env })).toMatchObject({ status: 0 });
  const passed = { checks: { game2d: { status: 'pass' } } };
  expect(JSON.parse(readFileSync(join(teacher.home, 'grades/results.json'), 'utf8'))).toMatchObject([
    { student: 'Émile', ...passed },
    { student: 'Zoë', ...passed },
  ]);
});
