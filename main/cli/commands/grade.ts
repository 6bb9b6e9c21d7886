import { join } from 'node:path';
import type { Command } from 'commander';
import type { Course } from '../../../shared/course/course';
import { unreadSentences } from '../../../shared/grading/class-folders';
import { progressText } from '../../../shared/grading/progress';
import { InputError } from '../../../shared/input-error';
import { counted } from '../../../shared/text/plural';
import { directDisk } from '../../classroom/folder/disk';
import { DEFAULT_COURSE } from '../../course/default-course';
import { emptyClass, withGradebook, type ClassRecord } from '../../grading/class-record';
import { classReportText } from '../../grading/class-report-text';
import { lookAtFolders, whyStudentsCanRead } from '../../grading/export/class-folders';
import { refuseToOverwrite } from '../../grading/export/own-files';
import { gradeToFolder, WORK_FOLDER } from '../../grading/grade-to-folder';
import { combined, type Gradebook } from '../../grading/gradebook/gradebook';
import { readGradebook } from '../../grading/grading-jobs';
import { findClassFolders } from '../../grading/intake/class-folder';
import { printable } from '../../grading/intake/entry';
import { readRubricFile } from '../../grading/rubric-file';
import { loadPolicy, requireAllowed } from '../../system/policy';
import { chosenCourse, courseOption } from '../course-option';
import { notBlank } from '../options';
import { ProgressLine } from '../progress-line';

interface Options {
  out: string;
  assignment?: string;
  rubric?: string;
  gradebook?: string[];
  course?: string;
}

export function define(command: Command): void {
  command
    .description(`Grade a class’s ${DEFAULT_COURSE.fileName} files, and write its gradebook and feedback.`)
    .argument('<ZIP|FOLDER>', 'a zip from Canvas or Moodle, a class folder, or a folder of submissions', notBlank)
    .requiredOption('--out <DIR>', 'the folder to write the grades and the feedback to', notBlank)
    .option(
      '--assignment <TITLE>',
      `the assignment’s title in Canvas (default: the course’s, or "${DEFAULT_COURSE.title}")`,
      notBlank,
    )
    .addOption(courseOption())
    .option('--rubric <FILE>', 'points and a late penalty, as the app saves them')
    .option(
      '--gradebook <FILE>',
      'Moodle’s grading worksheet, or Canvas’s gradebook or groups (give it twice for both)',
      (path, earlier: string[] = []) => [...earlier, path],
    )
    .action(grade);
}

async function grade(source: string, options: Options): Promise<void> {
  requireAllowed(await loadPolicy(), 'teacherTools');
  if (source === '-')
    throw new InputError('A zip is read from its end, so it cannot come from standard input. Name the file.');
  const { out, rubric, gradebook = [] } = options;
  const inputs = [source, rubric ?? [], options.course ?? [], gradebook].flat();
  await refuseToOverwrite(inputs, out, join(out, WORK_FOLDER));
  const folders = await findClassFolders(source);
  const exposure = await whyStudentsCanRead(directDisk, out);
  if (exposure && folders.length > 0) throw new InputError(exposure);
  // Release 1.0.0 graded a zip or loose files into any folder, and scripts may count on that.
  if (exposure) warn(exposure);
  const { courseOfClasses, openClasses } = await import('../open-classes');
  const classes = await openClasses(folders);
  const course = classes.length > 0 && !options.course ? courseOfClasses(classes) : await chosenCourse(options.course);
  const settings = await settingsFrom(options, course);

  // Only Electron can load the sandbox, and the arguments are first read under plain Node.
  const { checkFile } = await import('../../checks/check-file');
  const progress = new ProgressLine();
  const { record, students, faults, gaps } = await gradeToFolder(
    classes.length > 0 ? classes : source,
    options.out,
    settings,
    {
      course,
      checkFile,
      onProgress: (now) => progress.show(progressText(now)),
    },
  ).finally(() => progress.clear());

  console.log(classReportText(course, record, students, options.out));
  unreadSentences(await lookAtFolders(directDisk, record), 'Run this again.').forEach(warn);
  if (gaps.length > 0) throw new InputError(`${gaps.map(printable).join('\n')}\nRun this again to mend it.`);
  if (faults > 0) throw new InputError(`${counted(faults, 'file')} could not be checked. Run this again to retry.`);
}

const warn = (sentence: string): void => console.error(`Warning: ${printable(sentence)}`);

async function settingsFrom(
  { assignment, rubric, gradebook: paths = [] }: Options,
  course: Course,
): Promise<ClassRecord> {
  const settings = {
    ...emptyClass(course),
    ...(assignment !== undefined && { assignment }),
    ...(rubric !== undefined && { rubric: await readRubricFile(rubric, course) }),
  };
  let gradebook: Gradebook | undefined;
  for (const path of paths) gradebook = combined(gradebook, await readGradebook(path));
  return gradebook ? withGradebook(settings, gradebook, course, assignment) : settings;
}
