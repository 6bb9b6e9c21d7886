import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../build/project';
import { expect, type RunningApp } from './app';
import { codeScreen } from './code';

/** A whole solution with one mistake, which the checks can draw. */
export const WRONG_AT_THE_EDGE = readFileSync(join(ROOT, 'main/checks/samples/wraps-around.py'), 'utf8');

/** What teachers and students do with a class. */
export function classScreen(app: RunningApp) {
  const { page } = app;
  const dialog = page.getByRole('dialog').last();
  const { press, write } = codeScreen(page);
  return {
    app,
    page,
    dialog,
    press,
    /** Gives the passphrase, and leaves the class's dialog open. */
    async make(title: string, place: string) {
      await press('Class');
      await press('Make a class…');
      await dialog.getByLabel('Name of the class').fill(title);
      await expect(dialog.getByLabel('Passphrase')).not.toHaveValue('');
      const passphrase = await dialog.getByLabel('Passphrase').inputValue();
      await dialog.getByLabel('I have written it down').check();
      await app.answerDialogs(place);
      await press('Choose where…');
      await expect(dialog).toContainText('Class code');
      return passphrase;
    },
    async unlock(passphrase: string) {
      await dialog.getByLabel('Passphrase').fill(passphrase);
      await press('Open');
    },
    async join(name: string, partner = '') {
      await dialog.getByLabel('Your full name').fill(name);
      await dialog.getByLabel('Your partner’s').fill(partner);
      await press('Join');
      await expect(page.getByRole('button', { name: /^Class: / })).toBeVisible();
    },
    async check(source: string) {
      await app.visit('Code');
      await write(source);
      await press('Check');
    },
    async handIn(source: string) {
      await app.visit('Code');
      await write(source);
      await press('Hand in');
      await press('Hand in to my teacher');
    },
  };
}
