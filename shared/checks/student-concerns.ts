/** These weigh the score, for whoever grades. They give a student nothing to mend that a failed check does not. */
const FOR_THE_GRADER = /\bcost \d+ checks?: |\bwas hardly tried\.$|\bSee whether the student\b/;

export function concernsForStudent(concerns: readonly string[]): string[] {
  return concerns.filter((concern) => !FOR_THE_GRADER.test(concern));
}
