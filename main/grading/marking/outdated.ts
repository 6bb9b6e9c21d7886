import { type Marked, outdatedMarks } from '../../../shared/grading/file-marks';
import { counted } from '../../../shared/text/plural';

/** The concern about marks that were made for another file than the one that is now graded, if there are any. */
export function outdatedConcerns(student: Marked): string[] {
  const { fix, checkPoints, notes } = outdatedMarks(student);
  const checks = Object.keys(checkPoints).length;
  const kinds = [
    fix && 'a fix',
    checks > 0 && `the points of ${counted(checks, 'check')}`,
    notes.length > 0 && counted(notes.length, 'comment'),
  ].filter(Boolean);
  return kinds.length > 0 ? [`Made for another file of this student’s, and so not counted: ${kinds.join(', ')}.`] : [];
}
