/** A value that two people, or two machines, have set differently. */
export interface Conflict {
  id: string;
  /** The student's, if it is about one. */
  key?: string;
  /** Such as "Score". */
  about: string;
  ours: string;
  theirs: string;
  /** The values are overall comments, which Hide names leaves out. */
  isComment?: boolean;
}

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** By the id of each conflict. Every one starts as `ours`. */
export type Choices = Record<string, Side>;

/** A student for whom something would differ. A score is left out where there is none. */
export interface StudentChange {
  key: string;
  name: string;
  from?: number;
  /** `unchecked` until a new file has been checked. */
  to?: number | 'unchecked';
  /** What else differs, in a few words each. */
  details: string[];
  /** Their overall comment, if it is new or reworded. Hide names leaves out a field of this name. */
  comment?: string;
}

/** A part of the rubric or the set-up that would differ. */
export interface SettingChange {
  about: string;
  from: string;
  to: string;
}

/** Something to do in place of the change, such as to start another class. */
export interface Alternative {
  action: string;
  isLikelier: boolean;
  /** Why it is the likelier of the two, or why it is not. */
  reason: string;
}

/** A change to a class that waits for the teacher's answer. */
export interface Proposal {
  /** An answer names it, so that a second click cannot answer the next one. */
  id: number;
  what: string;
  notes: string[];
  /** The words on the button that applies it. */
  action: string;
  alternative?: Alternative;
  settings: SettingChange[];
  students: StudentChange[];
  conflicts: (Conflict & { chosen: Side })[];
  /** The headings of the conflicts' two values. */
  sides: Record<Side, string>;
}

export const ANSWERS = ['apply', 'alternative', 'cancel'] as const;
export type Answer = (typeof ANSWERS)[number];
