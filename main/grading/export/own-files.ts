// Keeps what an export writes from being taken for an input, and an input from being written over.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { EVERY_OUTPUT_NAME, type OutputName, useOf } from '../../../shared/grading/outputs';
import { InputError } from '../../../shared/input-error';
import type { FileKind } from '../../system/file-kind';
import { readUserText } from '../../system/read-file';
import { decodeText } from '../../system/text-encoding';
import { openZip } from '../intake/zip';
import { COMMENT_START } from './moodle-worksheet';
import { namesTouchedFor } from './replace-files';

/** The same for one file under any of its names: through a link, or in another letter case. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  // Some network disks give every file the number 0.
  return stats && (stats.ino === 0n ? (await realpath(path)).toLowerCase() : `${stats.dev}:${stats.ino}`);
}

/** Refuses if an export to `out` would replace one of `inputs`, or delete it along with `workFolder`. */
export async function refuseToOverwrite(inputs: readonly string[], out: string, workFolder: string): Promise<void> {
  const touched = await Promise.all(
    EVERY_OUTPUT_NAME.flatMap(namesTouchedFor).map((name) => identityOf(join(out, name))),
  );
  const work = await realpath(workFolder).catch(() => undefined);
  for (const input of inputs) {
    const identity = await identityOf(input);
    if (identity === undefined) continue;
    if (touched.includes(identity) || (work && `${await realpath(input)}${sep}`.startsWith(work + sep))) {
      throw new InputError(`${input} would be overwritten by the export to ${out}. Rename it, or give another --out.`);
    }
  }
}

const LARGEST_TABLE = 50 * 2 ** 20;
const FILES_SAMPLED = 5;
const FEEDBACK_HEADING = /^# =+\r?\n?# Feedback on /m;

const HOLDS: Record<OutputName, string> = {
  'canvas-gradebook.csv': 'the grades for Canvas',
  'moodle-worksheet.csv': 'the grades for Moodle',
  'feedback.zip': 'the students’ files with their feedback',
  'results.csv': 'the results',
  'results.json': 'the results',
};

/** Refuses a dropped file or folder that an export wrote, and says what it is for. */
export async function refuseOwnExport(path: string, kind: FileKind): Promise<void> {
  const name = basename(path);
  const next = 'To grade a class, drop the zip of its submissions.';
  if (kind === 'folder') {
    const names = (await readdir(path).catch(() => [])).filter((name) => !name.startsWith('.'));
    const isOurs = (name: string): boolean => EVERY_OUTPUT_NAME.flatMap(namesTouchedFor).includes(name);
    if (names.includes('results.json') && names.every(isOurs)) {
      throw new InputError(`${name} holds an export from Lights On, to upload to your course’s site. ${next}`);
    }
  }
  const output = await outputAt(path, kind).catch(() => undefined);
  if (output) throw new InputError(`${name} holds ${HOLDS[output]} that Lights On exported. ${useOf(output)} ${next}`);
}

async function outputAt(path: string, kind: FileKind): Promise<OutputName | undefined> {
  if (kind === 'zip') return (await isFeedback(path)) ? 'feedback.zip' : undefined;
  if (kind === 'results') return /\.json$/i.test(path) ? 'results.json' : 'results.csv';
  if (kind !== 'gradebook') return undefined;
  const text = await readUserText(path, LARGEST_TABLE);
  // Both are in the site's own format, and a teacher's file can be the same in all but its name.
  const isNamed = (stem: string): boolean => basename(path).includes(stem);
  if (isNamed('moodle-worksheet') && text.includes(COMMENT_START.replaceAll('"', '""'))) return 'moodle-worksheet.csv';
  const isBare = /^Student,ID,Section,("[^\n]*"|[^,\n]*)\r?\n/.test(text) && !text.includes('Points Possible');
  return isNamed('canvas-gradebook') && isBare ? 'canvas-gradebook.csv' : undefined;
}

/** A student or two may hand their feedback in again. A whole class does not. */
async function isFeedback(path: string): Promise<boolean> {
  const zip = await openZip(path, path);
  try {
    const sample = zip.entries
      .filter(({ segments, size }) => !/\.zip$/i.test(segments.at(-1) ?? '') && size < 2 ** 21)
      .slice(0, FILES_SAMPLED);
    for (const entry of sample) if (!FEEDBACK_HEADING.test((await decodeText(await entry.read())).text)) return false;
    return sample.length === FILES_SAMPLED || (sample.length > 0 && basename(path).includes('feedback'));
  } finally {
    zip.close();
  }
}
