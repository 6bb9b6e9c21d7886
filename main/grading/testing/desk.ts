import { expect, onTestFinished, vi } from 'vitest';
import type { Answer } from '../../../shared/grading/proposal';
import { courseOf } from '../../course/file/course-file';
import { DEFAULT_FILE } from '../../course/file/format';
import { Storage } from '../../storage/storage';
import { emptyFolder } from '../../storage/testing/data-folder';
import type { CheckFile } from '../batch';
import { ClassLibrary } from '../saved/class-library';
import { pretendCheck } from './classes';

/** A teacher's saved classes, with the course `file` in force. */
export async function deskIn(
  folder: string,
  check: CheckFile = pretendCheck,
  { machine = emptyFolder(), notice = expect.fail, file = DEFAULT_FILE } = {},
) {
  const storage = new Storage(folder, machine).on('notice', notice);
  const checkFile = vi.fn(check);
  const inForce = { course: courseOf(file), file };
  const library = new ClassLibrary({ inForce: () => inForce, storage, checkFile, changed() {} });
  const quit = () => library.stop().then(() => storage.flush());
  onTestFinished(async () => {
    await quit();
    await Promise.all(library.all.map((saved) => saved.finishReading()));
  });
  await library.start();
  const scores = () => library.view.open!.students.map(({ score }) => score);
  const scoresBecome = (expected: unknown[]) => vi.waitFor(() => expect(scores()).toEqual(expected), 30_000);
  const answer = (answer: Answer) => library.drops.answer(library.current!, answer);
  /** Drops something, and answers if it is asked about. */
  const drop = async (source: Parameters<ClassLibrary['drops']['grade']>[0], given: Answer = 'apply') => [
    ...(await library.drops.grade(source)),
    ...(await answer(given)),
  ];
  return { answer, drop, library, storage, checkFile, quit, scoresBecome };
}
