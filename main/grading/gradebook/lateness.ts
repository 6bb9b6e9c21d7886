import { dueText } from '../../../shared/course/due';
import type { Participation } from './gradebook';

export interface Lateness {
  late: boolean;
  /** What the teacher should confirm, a sentence each. */
  doubts: string[];
}

/** A day lasts to its last minute. Both times are by the school's clock, so they compare as text. */
const lastMinuteOf = (due: string): string => (due.length > 10 ? due.replace(' ', 'T') : `${due}T23:59`);

/**
 * Whether work was late, by the worksheet's time and the course's due date or the student's extension. Where either is
 * missing or cannot be read for certain, only Moodle's own word counts.
 */
export function latenessOf({ handedIn, extension, lateBy }: Participation, courseDue: string | undefined): Lateness {
  const byMoodle = lateBy !== undefined;
  if (!handedIn) {
    return { late: false, doubts: ['The worksheet shows nothing handed in, so it may be older than the zip.'] };
  }
  if (courseDue === undefined) return { late: byMoodle, doubts: [] };
  const due = extension ? extension.time : courseDue;
  if (handedIn.time === undefined || due === undefined) {
    const { text } = handedIn.time !== undefined && extension ? extension : handedIn;
    const outcome = byMoodle ? `It counts as late because Moodle says “${lateBy}”.` : 'It does not count as late.';
    return { late: byMoodle, doubts: [`The worksheet’s date “${text}” cannot be read for certain. ${outcome}`] };
  }
  const late = handedIn.time > lastMinuteOf(due);
  if (late === byMoodle) return { late, doubts: [] };
  const doubt = late
    ? `It counts as late: it came on ${dueText(handedIn.time)}, and was due on ${dueText(due)}. Moodle does not call it late.`
    : `It does not count as late, because it was due on ${dueText(due)}. Moodle says “${lateBy}”.`;
  return { late, doubts: [doubt] };
}
