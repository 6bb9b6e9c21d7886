import type { Alternative, Choices, Conflict, Proposal, Side } from '../../../shared/grading/proposal';
import { gradeOf } from '../../../shared/grading/student';
import type { ClassRecord } from '../class-record';
import { type Findings, studentsOf } from '../students';
import { type Scoring, settingChanges, studentChanges } from './differences';

interface ProposedConflict extends Conflict {
  /** The side that has no typed score. Its sum depends on the other choices, so it is worked out for each preview. */
  summed?: Side;
}

/** A change that is to be shown before it is made. Whose scores, files and marks it changes is worked out from it. */
export interface Proposed {
  /** The dialog's title, and then the name of the step that undoes it. */
  what: string;
  /** Sentences to show above the changes. */
  notes?: string[];
  /** "Apply", if it is left out. */
  action?: string;
  conflicts?: ProposedConflict[];
  /** "Yours" and "Theirs", if it is left out. */
  sides?: Record<Side, string>;
  /** Called for each preview and again to apply it, each time on the class as it then is. It must only compute. */
  change(record: ClassRecord, choices: Choices): ClassRecord;
  /** Stores the files that the changed class names. It is called only if the change is applied. */
  beforeApplying?(): Promise<void>;
  alternative?: Alternative & { take(): Promise<void> };
  /** It has been answered, in any way, or another has taken its place. */
  onClosed?(): Promise<void>;
}

let lastId = 0;

/** A proposed change while it waits for an answer. */
export class OpenProposal {
  readonly id = ++lastId;
  readonly #choices: Choices;
  /** Of the class as it would be. */
  findings: Findings = new Map();

  constructor(readonly proposed: Proposed) {
    this.#choices = Object.fromEntries(proposed.conflicts?.map(({ id }) => [id, 'ours']) ?? []);
  }

  choose(at: number, side: Side): void {
    const conflict = this.proposed.conflicts?.at(at);
    if (conflict) this.#choices[conflict.id] = side;
  }

  appliedTo(record: ClassRecord): ClassRecord {
    return this.proposed.change(record, this.#choices);
  }

  viewOf(before: Scoring, after: Scoring): Proposal {
    const { what, notes = [], action = 'Apply', conflicts = [], sides, alternative: other } = this.proposed;
    return {
      id: this.id,
      what,
      notes,
      action,
      alternative: other && { action: other.action, isLikelier: other.isLikelier, reason: other.reason },
      settings: settingChanges(before, after),
      students: studentChanges(before, after),
      conflicts: withSums(conflicts, after).map((conflict) => ({ ...conflict, chosen: this.#choices[conflict.id] })),
      sides: sides ?? { ours: 'Yours', theirs: 'Theirs' },
    };
  }
}

function withSums(conflicts: ProposedConflict[], { course, record, findings }: Scoring): Conflict[] {
  const students = conflicts.some(({ summed }) => summed) ? studentsOf(course, record, findings) : [];
  const sums = new Map(students.map(({ key, assessment }) => [key, gradeOf(assessment)]));
  return conflicts.map(({ summed, ...conflict }) => {
    const sum = sums.get(conflict.key ?? '');
    if (!summed) return conflict;
    return { ...conflict, [summed]: sum === undefined ? 'No score' : `${sum}, the sum of the marks` };
  });
}
