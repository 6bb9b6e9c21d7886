import { counted } from '../../../shared/text/plural';
import type { ClassRecord } from '../class-record';
import type { Gradebook } from '../gradebook/gradebook';
import { matchStudents } from '../gradebook/match-students';
import type { Fit } from './drop';

/** A gradebook is a class's if it lists half of those who handed in, and more than half as many as the class's own does. */
export function gradebookFit({ submissions, gradebook: own, marks }: ClassRecord, gradebook: Gradebook): Fit {
  const [listed, listedNow] = [gradebook, own].map(
    (each) => matchStudents(submissions, each?.students ?? [], marks).size,
  );
  const belongs = listed * 2 >= submissions.length && listed * 2 > listedNow;
  const lists = `It lists ${belongs ? '' : 'only '}${listed} of the ${counted(submissions.length, 'student')} who handed in`;
  const reason = own ? `${lists}, and the class’s own gradebook lists ${listedNow}.` : `${lists}.`;
  return { belongs, reason, inCommon: listed };
}
