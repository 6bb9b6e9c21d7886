import { eachMember } from '../../../shared/grading/members';
import type { Student } from '../../../shared/grading/student';
import { csvLine } from './csv';

/**
 * Those whose grade Canvas can take. A blank score would erase a grade, so the ungraded are left out. A row with
 * no id is matched by name, which is offered only for a class that has no ids at all.
 */
export function importableOf(students: readonly Student[]): Student[] {
  const byName = students.every(({ canvasId }) => canvasId === '');
  return students
    .flatMap(eachMember)
    .filter(({ score, canvasId, anonymous }) => score !== undefined && (canvasId || (byName && !anonymous)));
}

/** Any further column would become a new assignment, and a Points Possible row would change this one. */
export function makeCanvasGradebook(students: readonly Student[], assignment: string): string {
  const rows = importableOf(students).map(({ name, canvasId, section, score }) => [
    // Canvas takes any row whose first cell holds these words for the Points Possible row.
    name.replaceAll('Points Possible', 'points possible'),
    canvasId,
    section,
    score,
  ]);
  return [['Student', 'ID', 'Section', assignment], ...rows].map(csvLine).join('');
}
