import { join } from 'node:path';
import * as v from 'valibot';
import { eachMember } from '../../../shared/grading/members';
import type { Student } from '../../../shared/grading/student';
import { readUserText } from '../../system/read-file';

const LARGEST_RESULTS = 50 * 2 ** 20;
const ResultsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.object({ student: v.string() })));

/** How many students the export in a folder has, other than these. Every class's files have the same names. */
export async function countOthersResults(folder: string, students: Student[]): Promise<number> {
  const text = await readUserText(join(folder, 'results.json'), LARGEST_RESULTS).catch(() => undefined);
  const { success, output: results } = v.safeParse(ResultsSchema, text);
  if (!success) return 0;
  const names = new Set(students.flatMap(eachMember).map(({ name }) => name));
  return results.filter(({ student }) => !names.has(student)).length;
}
