import type { Command } from 'commander';
import { codeOf } from '../../../shared/classroom/names';
import { LIMITS } from '../../../shared/limits';
import { directDisk } from '../../classroom/folder/disk';
import { loadPolicy, requireAllowed } from '../../system/policy';
import { chosenCourseFile, courseOption } from '../course-option';
import { notBlank } from '../options';

export function define(command: Command): void {
  command
    .description('Make a class folder. Its passphrase is LIGHTS_ON_PASSPHRASE, or else is made up and printed.')
    .argument('<FOLDER>', 'a new or empty folder, on a share or a stick', notBlank)
    .addOption(courseOption())
    .option('--title <TITLE>', 'what students see when they join (default: the folder’s name)', notBlank)
    .action(make);
}

async function make(folder: string, options: { course?: string; title?: string }): Promise<void> {
  requireAllowed(await loadPolicy(), 'teacherTools');
  const course = await chosenCourseFile(options.course);
  const { makeClass } = await import('../../classroom/teacher/make-class');
  const { madeUpPassphrase } = await import('../../classroom/teacher/passphrase');
  const given = process.env.LIGHTS_ON_PASSPHRASE;
  const passphrase = given || madeUpPassphrase();
  const made = await makeClass(directDisk, { folder, title: options.title, course, passphrase });
  console.log(`Made the class “${made.info.title}” in ${made.folder}.\nClass code: ${codeOf(made.info.id)}`);
  if (!given) console.log(`Passphrase: ${passphrase}`);
  console.log('Keep the passphrase, away from students. It is stored nowhere, and without it no hand-in can be read.');
  if (passphrase.length < LIMITS.leastPassphraseLength) {
    console.error('lights-on: So short a passphrase can be guessed by anyone who copies the folder.');
  }
}
