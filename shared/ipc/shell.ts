import * as v from 'valibot';
import type { CommandName } from '../commands';
import type { Course } from '../course/course';
import type { Policy } from '../policy';
import { type Destination, type Screen, SCREENS } from '../screens';
import type { Theme } from '../themes';
import { channel } from './channel';
import type { ProfileSummary } from './profiles';

const NoticeSchema = v.object({
  /** Information goes by itself after a few seconds. */
  tone: v.picklist(['info', 'warning']),
  text: v.string(),
  /** What ends it, if it is not dismissed first. A change of student ends all but the last kind, which is about the machine. */
  until: v.picklist(['next action', 'next screen', 'next student', 'dismissed']),
});
export type Notice = v.InferOutput<typeof NoticeSchema> & { id: number };

/** What the top bar says of class folders. */
export interface ClassStatus {
  /** The titles of the profile's class, and of the one that a teacher has opened. */
  joined?: string;
  taught?: string;
  /** The most pressing thing for a student to know. */
  news?: 'swapped' | 'waiting' | 'feedback' | 'away';
  /** A class folder waits for a name or a passphrase. */
  isAsking: boolean;
  /** Whether the student's status is shown under their code. */
  showsStatus?: boolean;
  /** The profile's teacher is presenting the lesson. */
  isPresented?: boolean;
}

/** What every screen is framed by. */
export interface ShellState {
  /** Nothing, while the data folder has been out of reach since the launch. */
  profile?: ProfileSummary;
  /** Counts the changes of student. Screens start afresh at each. */
  profileSwitches: number;
  /** The last profile is gone, and an empty one stands in until someone says who is playing. */
  isProfileUnclaimed: boolean;
  theme: Theme;
  policy: Policy;
  /** Whether the teacher's screens and commands are in view. `policy.teacherTools` says only that they may be asked for. */
  isTeacher: boolean;
  /** The name of a file that opens only if the teacher's screens are asked for. */
  teachersFile?: string;
  /** Whether to point a newcomer to their first step. */
  isWelcoming: boolean;
  /** Those in view, in their order. */
  screens: Screen[];
  course: Pick<Course, 'title' | 'topics'> & {
    isDefault: boolean;
    /** By the id of the exercise. */
    exerciseTitles: Partial<Record<string, string>>;
  };
  classroom: ClassStatus;
  /** Why nothing is being saved, in words that follow "because". */
  saveProblem?: string;
  /** The screens whose saved work cannot be read, and why, in words that follow "because". */
  waiting: Partial<Record<Screen, string>>;
  /** Set while the data folder cannot be reached. If it may be gone for good, a new one is worth offering. */
  outage?: { mayBeGone: boolean };
  notices: Notice[];
}

export const shellChannels = {
  'shell:start': channel(v.undefined()).replies<Destination>(),
  'shell:visited': channel(v.object({ screen: v.picklist(SCREENS) })).replies(),
  'shell:notify': channel(NoticeSchema).replies(),
  'shell:dismiss': channel(v.object({ id: v.number() })).replies(),
  'shell:showTeacherScreens': channel(v.boolean()).replies(),
  'shell:declineTeachersFile': channel(v.undefined()).replies(),
  'shell:endWelcome': channel(v.undefined()).replies(),
  'shell:giveUpFolder': channel(v.undefined()).replies(),
  'shell:copy': channel(v.object({ text: v.string() })).replies(),
  'shell:chooseFile': channel(v.undefined()).replies(),
};

export interface ShellViews {
  'shell:state': ShellState;
}

export interface ShellEvents {
  'shell:go': Destination;
  'shell:command': CommandName;
}
