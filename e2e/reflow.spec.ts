import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { LONG } from '../build/testing/long';
import { setLines } from '../main/engine/machines/testing/sets';
import { connectTo } from '../main/machines/testing/client';
import { type Screen, SCREEN_TITLES, SCREENS } from '../shared/screens';
import { expect, notesOf, type RunningApp, test } from './harness/app';
import { light } from './harness/board';
import { classScreen, WRONG_AT_THE_EDGE } from './harness/class';
import { codeScreen } from './harness/code';
import { expectReflows, layoutFaults, SMALLEST_WINDOW } from './harness/layout';

const PATIENT = { timeout: 60_000 };
const SMALLEST_PROJECTOR = { width: 800, height: 600 };
const SMALLEST_NOTES = { width: 744, height: 480 };

function tourOf(app: RunningApp, scratch: string) {
  const { page } = app;
  const dialogs = page.getByRole('dialog');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
  const press = (name: string | RegExp) => button(name).click();
  const look = (place: string) => expectReflows(page, place);
  const see = (text: string | RegExp) => expect(page.getByText(text).last()).toBeVisible(PATIENT);
  return {
    app,
    page,
    scratch,
    button,
    press,
    look,
    see,
    /** Looks at every tab of a group, once `prepare` has put something in it. */
    async tabs(group: string, prepare: Record<string, () => Promise<unknown>> = {}) {
      const tabs = page.getByRole('group', { name: group, exact: true }).getByRole('button');
      await expect(tabs.first()).toBeVisible();
      const names = (await tabs.allTextContents()).map((name) => name.trim());
      expect(names).toEqual(expect.arrayContaining(Object.keys(prepare)));
      for (const [index, name] of names.entries()) {
        await tabs.nth(index).click();
        await expect(tabs.nth(index)).toHaveAttribute('aria-current', 'true');
        await prepare[name]?.();
        await look(`${group}: ${name}`);
      }
    },
    /** Opens a dialog by its button, looks at it, and closes it. */
    async dialog(opener: string | RegExp, prepare?: () => Promise<unknown>) {
      // A dialog that is about to close covers the button, and must not be counted.
      await button(opener).click({ trial: true });
      const open = await dialogs.count();
      await press(opener);
      await expect(dialogs).toHaveCount(open + 1);
      await prepare?.();
      await look(`The dialog of ${opener}`);
      await press('Close');
      await expect(dialogs).toHaveCount(open);
    },
  };
}

type Tour = ReturnType<typeof tourOf>;

/** What there is to look at on each screen. */
const TOURS: Record<Screen, (tour: Tour) => Promise<void>> = {
  async play({ page, press, look, see, tabs, dialog }) {
    await tabs('Parts');
    await dialog('Type or copy a board…');
    await dialog('Size, seed…');
    await press(/^Part 3/);
    await light(page, 1, 1).click();
    await press('Hint');
    await see('Where do I look?');
    await look('A hint');
  },

  async lesson({ page, press, look, tabs, dialog }) {
    await tabs('Parts');
    await dialog('Plan the class');
    await dialog('Worksheets');
    await dialog('Outline');
    // A question under a program, calls in progress, and a grid with its nested list.
    for (const step of [/A bug that makes no noise/, /Who calls whom/, /A nested comprehension/]) {
      await press('Outline');
      await page.getByRole('dialog').getByRole('button', { name: step }).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(step);
      await look(`The step ${step}`);
    }
  },

  async why({ page, press, see, tabs }) {
    const toEnd = () => page.getByRole('slider', { name: 'Step' }).press('End');
    await tabs('Topics', {
      Order: toEnd,
      Elimination: toEnd,
    });
    const run = () => press('Run the experiment').then(() => see('The average over these sizes'));
    await tabs('Shape', { Rows: run, Squares: run, Rectangles: run });
  },

  async code({ page, press, look, see, tabs, dialog }) {
    const code = codeScreen(page);
    await look('The starter');
    await code.write(WRONG_AT_THE_EDGE);
    await press(/^Part 1/);
    await press('Run');
    await code.enter('import csplot; csplot.show([1, 0, 1]); [][0]');
    await see('IndexError');
    await press('Check');
    await see('Step through this');
    await tabs('Beside the editor');
    await dialog('Earlier versions');
    await dialog('Hand in');
    await press(/^(Results|Checks)/);
    await dialog('Step through this', () => tabs('Beside the code'));
  },

  async machines({ page, press, look, tabs, dialog }) {
    await tabs('Part');
    await tabs('Machines', { Search: () => page.getByRole('slider', { name: 'Step' }).press('End') });
    await press(/file/i);
    await dialog('Type or paste…');
    await press('Try our machines');
    await expect(page.getByRole('button', { name: 'Play line 1', exact: true })).toBeVisible();
    await look('A file of machines');
    await press('Socket');
    await page.getByRole('spinbutton', { name: 'Port' }).fill('0');
    await press('Switch on');
    const address = await page.getByText('Listening on 127.0.0.1:').textContent();
    const client = await connectTo(Number(address!.split(':')[1]));
    await client.ask(setLines('example')[1]);
    await client.ask('This is not a machine.\n');
    await expect(page.getByRole('row')).toHaveCount(3);
    await look('The socket’s log');
    await press('Switch off');
  },

  async course({ page, press, look, see, tabs, dialog }) {
    await see('Make the course your own');
    await look('No course yet');
    await press(/^Start from Lights On/);
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill('CS 5 Gold, Lab 3: Lights On');
    await tabs('Pages of the course', {
      Steps: () => press('Add a step'),
      Exercises: () => press(/^Part 1/),
      Points: () => dialog('Add a check'),
    });
    await dialog('Courses…');
    await dialog('Export…');
    await dialog(/^About CS 5/);
  },

  async grade({ app, page, scratch, button, press, see, look, tabs, dialog }) {
    await see('Grade a class');
    await look('No class yet');
    const zip = join(scratch, 'Week 5 submissions.zip');
    const wrong = Buffer.from(WRONG_AT_THE_EDGE);
    const files = {
      'lovelaceada_1_901_hw3pr1.py': wrong,
      'diddleybo_LATE_2_902_hw3pr1.py': wrong,
      'youngcy_3_903_lab.docx': Buffer.from('x'),
    };
    writeFileSync(zip, zipSync(files));
    await app.drop(zip);
    await expect(button('Export…')).toHaveClass(/primary/, PATIENT);
    await tabs('Pages of the class');
    await dialog('Delete class…');
    await dialog('Export…');
    await press('Students');
    await dialog('Send to an assistant…');
    await press('lovelaceada');
    await see('Step through this');
    await tabs('View');
    await dialog('Try a fix…');
    await press(/^(Comment on line|Add a comment)/);
    await page.getByPlaceholder('Type a comment').fill('A press at the edge must not come round to the other end.');
    await page.getByLabel('Keep it in the bank').check();
    await look('A new comment');
    await press('Add');
    await dialog('Compare the files', () => see('The marked lines hold'));
    writeFileSync(
      zip,
      zipSync({ ...files, 'lovelaceada_1_904_hw3pr1-1.py': Buffer.from(`${WRONG_AT_THE_EDGE}# Again\n`) }),
    );
    await app.drop(zip);
    await see('Update this class');
    await look('What a newer zip would change');
    await press('Update this class');
    await dialog('Comment bank…');
    await press('lovelaceada');
    await dialog('Read attempt 1');
    await look('Attempts');
  },

  async help({ page, look, see }) {
    for (const title of ['For teachers', 'Keyboard shortcuts', /^About (?!CS)/]) {
      await page.getByRole('navigation', { name: 'Manual' }).getByRole('button', { name: title }).click();
      await look(`The page ${title}`);
    }
    await page.getByRole('searchbox').fill('undo');
    await see(/\d+ sections/);
    await look('A search');
  },
};

const FAULTY = [
  ['', '<p>Run</p><pre data-css="width: 60px; overflow: auto">a listing may be wide</pre>'],
  ['"100%" is cut off', '<p data-css="overflow: hidden; text-indent: -1ch">100%</p>'],
  ['is cut off', '<p class="clipped" data-css="width: 2em">A title of which too little is left</p>'],
  ['cuts off its value', '<input value="100%" data-css="width: 2.5em">'],
  ['cuts off its value', '<select data-css="width: 6em"><option>3 a second</option></select>'],
  ['"Run" overlaps "Check"', '<p>Run</p><p data-css="margin-top: -1lh">Check</p>'],
  ['overlaps', '<button>Run</button><button data-css="margin-left: -5px">Check</button>'],
  ['spills out of', '<p class="callout" data-css="height: 2.5em; margin-bottom: 4em">One<br>Two</p>'],
  ['is crushed', '<button data-css="width: 2px; height: 20px; padding: 0"></button>'],
  ['cannot be scrolled to', '<p data-css="margin-top: -5em">Run</p><p data-css="height: 9em"></p>'],
  ['needs scrolling sideways', '<p data-css="width: 2000px; text-align: right">Run</p>'],
  ['needs scrolling sideways', '<pre data-css="width: 2000px; text-align: right">with no box of its own</pre>'],
  ['has too little room', '<p data-css="height: 1lh; overflow: auto">One<br>Two</p>'],
];

test('every screen, tab and dialog fits the smallest window, and 200% zoom', LONG, async ({ launch, scratch }) => {
  test.slow();
  const app = await launch({ teacher: false });
  const tour = tourOf(app, scratch);
  const { page, press, look, see, tabs, dialog } = tour;

  await test.step('the welcome, profiles and notices', async () => {
    await see('New here?');
    await look('The welcome');
    await press('I teach this lab');
    await dialog(/^Profile: /, async () => {
      await dialog('Rename Student');
      await dialog('Delete Student');
    });
    writeFileSync(join(scratch, 'board.txt'), '0 1 2');
    await app.drop(join(scratch, 'board.txt'));
    await expect(page.getByRole('alert')).toBeVisible();
    await look('A notice');
  });

  for (const screen of SCREENS) {
    await test.step(SCREEN_TITLES[screen], async () => {
      await app.visit(SCREEN_TITLES[screen]);
      await expect(page.getByRole('main', { name: SCREEN_TITLES[screen] })).toBeVisible();
      await TOURS[screen](tour);
    });
  }

  await test.step('a class, taught and joined in the one window', async () => {
    const classroom = classScreen(app);
    await dialog('Class', async () => {
      await press('Make a class…');
      await look('Making a class');
      await press('Close');
    });
    const passphrase = await classroom.make('Period 2', scratch);
    await look('A class that is taught');
    await press('Close the class');
    await app.answerDialogs(join(scratch, 'Period 2'));
    await press('Join a class…');
    await see('What your teacher will see');
    await look('Joining');
    await classroom.join('Ada Lovelace', 'Bo Diddley');
    await page.keyboard.press('Escape');
    await classroom.check(WRONG_AT_THE_EDGE);
    await expect(page.getByRole('region', { name: 'My status' })).toContainText('Wraps around', PATIENT);
    await press('Raise my hand');
    await look('My status');
    await press('Hand in');
    await press('Hand in to my teacher');
    await see('Your receipt is');
    await look('A receipt');
    await press('Done');
    await dialog(/^Class: /, async () => {
      await press('Open a class…');
      await expect(page.getByLabel('Passphrase')).toBeVisible();
      await look('Opening a class');
      await classroom.unlock(passphrase);
      await see('See the room');
    });
    await dialog(/^Room/, () => dialog('Ada Lovelace and Bo Diddley', () => tabs('Their file')));
    await press(/^Class: /);
    await press('Grade the hand-ins');
    await press('Start another class');
    await dialog('Return feedback…');
  });

  await test.step('presenting', async () => {
    await app.visit('Lesson');
    await press('Present');
    const notes = await notesOf(app);
    await expect(notes.getByRole('region', { name: 'Notes' })).toBeVisible();
    await page.keyboard.press('n');
    await expectReflows(page, 'A slide', [SMALLEST_WINDOW, SMALLEST_PROJECTOR]);
    await expectReflows(notes, 'The notes', [SMALLEST_NOTES]);
    await page.keyboard.press('l');
    await expect(page.getByRole('textbox', { name: 'Scratch file' })).toBeVisible();
    await expectReflows(page, 'Live coding', [SMALLEST_WINDOW, SMALLEST_PROJECTOR]);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: 'Scratch file' })).toBeHidden();
    await page.keyboard.press('Escape');
  });

  await test.step('the check finds each kind of fault', async () => {
    for (const [fault, html] of FAULTY) {
      await page.evaluate((html) => {
        const dialog = Object.assign(document.createElement('dialog'), { id: 'faulty', innerHTML: html });
        // The page's content policy refuses a style attribute, but not a style that a script sets.
        for (const each of dialog.querySelectorAll<HTMLElement>('[data-css]')) each.style.cssText = each.dataset.css!;
        document.querySelector('#faulty')?.remove();
        document.body.appendChild(dialog).showModal();
      }, html);
      expect(await layoutFaults(page)).toEqual(fault ? [expect.stringContaining(fault)] : []);
    }
  });
});
