import { join } from 'node:path';
import * as v from 'valibot';
import { eachMember } from '../../../shared/grading/members';
import type { Student } from '../../../shared/grading/student';
import { readUserText } from '../../system/read-file';

const LARGEST_RESULTS = 50 * 2 ** 20;
const ResultsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.object({ student: v.string() })));

/** Whether the export in a folder is mostly of other students than these. Every class's files have the same names. */
export async function holdsOthersResults(folder: string, students: Student[]): Promise<boolean> {
  const text = await readUserText(join(folder, 'results.json'), LARGEST_RESULTS).catch(() => undefined);
  const { success, output: results } = v.safeParse(ResultsSchema, text);
  if (!success) return false;
  const names = new Set(students.flatMap(eachMember).map(({ name }) => name));
  return results.filter(({ student }) => names.has(student)).length * 2 < results.length;
}
