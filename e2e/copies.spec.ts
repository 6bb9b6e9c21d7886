import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../build/project';
import { expectAccessible } from './harness/accessibility';
import { expect, test } from './harness/app';
import { light } from './harness/board';
import { codeScreen } from './harness/code';

const PATIENT = { timeout: 45_000 };
const PLANTED = /quibble|zephyr|zizi|\bMax\b|Power|yarrowby|ulrika|zq77|mp9x|48151|31415|27182|uni\.example|front row/i;
const GRADEBOOK = `Student,ID,SIS Login ID,Section,Lights On (5002)
"Quibble, Zephyrine",48151,zq77,Lab A,
"Power, Max",31415,mp9x,Lab A,
"Yarrowby, Ulrika",27182,uy12,Lab A,
`;
// What it prints depends on a name's real length, and on Python's `max`.
const SOURCE = `# Name: Zephyrine Quibble (Zizi), zq77@uni.example
${readFileSync(join(ROOT, 'main/checks/samples/wraps-around.py'), 'utf8').replaceAll('setNewElement', 'zephyrinesRule')}
def greet():
    friend = "Ulrika"
    print("Hello from Zephyrine and", friend, max(len(friend), 2))
`;

test.describe.configure({ timeout: 180_000 });

test('a copy is shown beside its original, and with names hidden nothing on the screen names anybody', async ({
  launch,
  scratch,
}) => {
  const app = await launch();
  const { page } = app;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog');

  await test.step('compare the two files', async () => {
    const files = ['quibblezephyrine_48151_901_zizi.py', 'powermax_31415_902_hw3pr1.py', 'powermax_31415_903_Max.docx'];
    writeFileSync(
      join(scratch, 'lab.zip'),
      zipSync(Object.fromEntries(files.map((name) => [name, Buffer.from(name.endsWith('.py') ? SOURCE : 'x')]))),
    );
    writeFileSync(join(scratch, 'grades.csv'), GRADEBOOK);
    await app.drop(join(scratch, 'grades.csv'), join(scratch, 'lab.zip'));
    await page.getByRole('button', { name: 'Much alike (2)' }).click(PATIENT);
    await expect(page.getByRole('table')).toContainText('much like that of Power, Max');
    await press('Power, Max');
    await expect(page.getByRole('main')).toContainText(
      'Line 1 has the name of another student in this class, Quibble, Zephyrine.',
    );
    await page.getByRole('textbox', { name: 'Comment' }).fill('Sits in the front row');
    await press('Compare the files');
    await expect(dialog).toContainText('The two files are the same');
    await expect(dialog.getByRole('textbox', { name: 'Quibble, Zephyrine' })).toContainText('zephyrinesRule');
    await expectAccessible(page);
    await press('Close');
  });

  /** The whole page, with its tooltips and accessible names, and what is typed in it. */
  const onScreen = () =>
    page.evaluate(() => {
      const typed = [...document.querySelectorAll<HTMLInputElement>('input, textarea')].map(({ value }) => value);
      // A style or a limit may have a `max` of its own.
      return (
        document.body.outerHTML
          .replace(/<style>[^<]*| (style|class|id|d|max|aria-valuemax)="[^"]*"/g, '')
          .replaceAll('max(', '') + typed.join()
      );
    });
  const expectNobodyNamed = async () => expect((await onScreen()).match(PLANTED)?.[0]).toBeUndefined();

  await test.step('hide the names on a student’s page', async () => {
    await page.evaluate(() =>
      window.lightsOn.request('shell:notify', { text: 'Ulrika is missing.', tone: 'warning', until: 'dismissed' }),
    );
    expect(await onScreen()).toMatch(PLANTED);
    await press('Hide names');
    await expect(page.getByRole('heading', { name: /^Student \d$/ })).toBeVisible();
    await expect(page.getByText('••• is missing.')).toBeVisible();
    await expect(page.getByRole('main')).toContainText('# Name: •••');
    await page.evaluate(() => {
      window.heard = [];
      window.lightsOn.listen((name, result) => /^(grade|code):/.test(name) && window.heard.push(result));
    });
    await expectNobodyNamed();
    await press('Compare the files');
    await expect(dialog).toContainText('•••Rule');
    await expectNobodyNamed();
    await press('Close');
  });

  await test.step('step through a failure, and play their game', async () => {
    await light(page.getByRole('grid', { name: 'Was' }).first(), 2).click();
    await expect(dialog).toContainText('•••Rule([0, 0, 0], 2, 0)', PATIENT);
    await expectNobodyNamed();
    await press('Close');
    await press('Play their game');
    const code = codeScreen(page);
    await code.enter('greet()');
    await expect(code.output).toContainText('Hello from ••• and ••• 6', PATIENT);
    await expectNobodyNamed();
  });

  await test.step('every other page', async () => {
    for (const tab of ['Students', 'Summary', 'Not graded', 'Rubric and set-up', 'Export…']) {
      await press(tab);
      await expectNobodyNamed();
    }
    await press('Close');
    const heard = JSON.stringify(await page.evaluate(() => window.heard));
    expect(heard).toContain('Hello from');
    expect(heard.replace(/[0-9a-f-]{36,}/g, '')).not.toMatch(PLANTED);
  });

  await test.step('nothing was lost', async () => {
    await press('Hide names');
    await press('Students');
    await press('Power, Max');
    await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Sits in the front row');
  });
});
