import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { LIMITS } from '../../../shared/limits';
import { DEFAULT_COURSE } from '../../course/default-course';
import { readUserFile } from '../../system/read-file';
import { chosenCourse, courseOption } from '../course-option';

/** A file that is absent, too large or unreadable makes its import fail, which the report says. */
const beside =
  (file: string) =>
  (name: string): Promise<Uint8Array | undefined> =>
    readUserFile(join(dirname(file), `${name}.py`), LIMITS.pythonFileBytes).catch(() => undefined);

export function define(command: Command): void {
  command
    .description(`Check one student’s ${DEFAULT_COURSE.fileName}. It needs no display.`)
    .argument('<FILE.py>', 'the file to check, or - for standard input')
    .addOption(courseOption())
    .option('--json', 'print JSON, for scripts')
    .action(async (file: string, { json, course: flag }: { json?: boolean; course?: string }) => {
      const course = await chosenCourse(flag);
      const bytes = await readUserFile(file, LIMITS.pythonFileBytes);
      // Loaded late, because the arguments are first read under plain Node, which has no sandbox.
      const { checkFile } = await import('../../checks/check-file');
      const { reportText } = await import('../../checks/reporting/report-text');
      const report = await checkFile(bytes, {
        course,
        findModule: file === '-' ? undefined : beside(file),
      });
      console.log(json ? JSON.stringify(report) : reportText(report));
    });
}
