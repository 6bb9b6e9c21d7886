// Group work is zipped once a group. Canvas names it after the group and gives one member's id, and Moodle gives the
// group's own id, which says nothing of its members and may be some participant's too.
import type { Marks } from '../../../shared/grading/student';
import type { Submission } from '../../../shared/grading/submission';
import type { Enrolled } from './gradebook';
import { isNamedAfterGroup, squashed } from './match-students';

export interface Group {
  name: string;
  members: Enrolled[];
  /** The gradebook lists its members, so nobody else can be one. */
  isListed: boolean;
}

/** The submissions that are a group's, by their keys. `matches` gives one student for each. */
export function groupsOf(
  submissions: Submission[],
  matches: ReadonlyMap<string, Enrolled>,
  enrolled: Enrolled[],
  marks: Record<string, Marks>,
): Map<string, Group> {
  const matched = submissions.flatMap((submission) => {
    const student = matches.get(submission.key);
    return student ? [{ submission, student }] : [];
  });
  const fromCanvas = matched.filter(({ submission }) => submission.origin === 'canvas');
  const fits = new Map(fromCanvas.map(({ submission, student }) => [submission, fitOf(submission, student)]));
  // One "Team Alpha" could be a student whose name has changed. Most of a class could not.
  const isMostlyOdd = [...fits.values()].filter((fit) => fit !== 'whole').length * 2 > Math.max(fits.size, 2);
  const present = new Set(matches.values());
  const others = enrolled.filter((student) => !present.has(student));
  const alone = new Set(
    matched.flatMap(({ submission, student }) => (isNamedAfterGroup(submission, student) ? [] : student)),
  );

  return new Map(
    matched.flatMap(({ submission, student }): [string, Group][] => {
      const { key, name } = submission;
      if (student.group !== undefined && isNamedAfterGroup(submission, student)) {
        const members = [
          student,
          ...enrolled.filter((one) => one !== student && one.group === student.group && !alone.has(one)),
        ];
        return [[key, { name: student.group, members, isListed: true }]];
      }
      const fit = fits.get(submission);
      if (fit !== 'none' && !(fit === 'part' && isMostlyOdd)) return [];
      const placed = others.filter(({ id }) => marks[`canvas:${id}`]?.group === key);
      return [[key, { name, members: [student, ...placed], isListed: false }]];
    }),
  );
}

/** How much of the name on a Canvas submission is the student's own. Old zips leave out letters that are not ASCII. */
function fitOf({ name: given }: Submission, { name, login }: Enrolled): 'whole' | 'part' | 'none' {
  const words = [name, name.replace(/[^ -~]/g, ''), login.split('@')[0]]
    .flatMap((spelling) => spelling.split(/[\s,-]+/).map(squashed))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  const whole = squashed(given);
  if (words.reduce((rest, word) => rest.replace(word, ''), whole) === '') return 'whole';
  // An initial or two is in almost any name.
  return words.some((word) => !/^[a-z\d]{1,2}$/.test(word) && whole.includes(word)) ? 'part' : 'none';
}
