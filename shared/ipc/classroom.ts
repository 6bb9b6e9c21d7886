import * as v from 'valibot';
import type { Feedback } from '../classroom/feedback';
import type { Names } from '../classroom/names';
import type { OwnStatusView } from '../classroom/status';
import type { TableDetail, TableView } from '../classroom/table';
import type { CourseView } from '../course/course';
import { channel } from './channel';

interface ClassSummary {
  title: string;
  /** Students compare it with their teacher's. */
  code: string;
  folder: string;
}

/** Why a class's folder cannot be used. `why` follows "because". */
export interface FolderTrouble {
  kind: 'away' | 'swapped';
  why: string;
}

export interface HandInView {
  number: number;
  madeAt: number;
  names: Names;
  /** Only once it has been read back from the folder. */
  receipt?: string;
}

export interface JoinedView extends ClassSummary {
  names: Names;
  trouble?: FolderTrouble;
  /** The latest first. */
  handIns: HandInView[];
  feedback?: { course: CourseView; grades: Feedback[] };
}

/** A class folder that has been opened, and waits for a name or for the passphrase. */
export interface FoundView extends ClassSummary {
  wants: 'name' | 'passphrase';
  courseTitle: string;
  /** The title of another class that this profile joined in the same folder. */
  replaces?: string;
  /** The name that was last given to any class. */
  lastName: string;
}

export interface TaughtView extends ClassSummary {
  trouble?: FolderTrouble;
  joined: number;
  handedIn: number;
  hands: number;
}

export interface ClassroomView {
  found?: FoundView;
  /** The current profile's class. */
  joined?: JoinedView;
  /** Each other class that the profile has been in, and for which a hand-in is not sent yet. */
  waitingElsewhere: { title: string; folder: string }[];
  /** The class that a teacher has opened. */
  taught?: TaughtView;
  /** The one that they had open last, and did not close. */
  lastTaught?: { title: string };
  hidesNames: boolean;
}

const TypedNames = v.object({ name: v.string(), partner: v.string() });
const nothing = channel(v.undefined()).replies();

export const classroomChannels = {
  /** Asks for a class folder. */
  'classroom:choose': channel(v.object({ wants: v.picklist(['name', 'passphrase']) })).replies(),
  /** Finds whichever class is now in the joined class's folder. */
  'classroom:lookAgain': nothing,
  'classroom:dismiss': nothing,
  /** Whether this machine knows of a class to join, without the student finding its folder. */
  'classroom:isOnOffer': channel(v.undefined()).replies<boolean>(),
  /** Offers it again, or asks which of several. */
  'classroom:takeOffer': nothing,

  'classroom:join': channel(TypedNames).replies(),
  'classroom:rename': channel(TypedNames).replies(),
  /** Keeps the partner. */
  'classroom:renameSelf': channel(v.object({ name: v.string() })).replies(),
  'classroom:leave': nothing,
  'classroom:readFeedback': nothing,
  'classroom:setHand': channel(v.object({ isRaised: v.boolean() })).replies(),
  'classroom:showStatus': channel(v.object({ isShown: v.boolean() })).replies(),

  'classroom:suggestPassphrase': channel(v.undefined()).replies<string>(),
  /** Asks where. Gives false if that was cancelled. */
  'classroom:make': channel(v.object({ title: v.string(), passphrase: v.string() })).replies<boolean>(),
  'classroom:unlock': channel(v.object({ passphrase: v.string() })).replies(),
  /** Asks for the passphrase of the class that was last taught. */
  'classroom:reopen': nothing,
  'classroom:close': nothing,

  'classroom:hideNames': channel(v.object({ hidden: v.boolean() })).replies(),
  'classroom:tick': channel(v.object({ id: v.string(), isTicked: v.boolean() })).replies(),
  'classroom:lowerHand': channel(v.object({ id: v.string() })).replies(),
  /** Whose checked code the table's detail holds, if anybody's. */
  'classroom:openStudent': channel(v.object({ id: v.optional(v.string()) })).replies(),
  /** While nobody looks at the table, it is not worked out. */
  'classroom:watchTable': channel(v.object({ isWatching: v.boolean() })).replies(),
};

export interface ClassroomViews {
  'classroom:state': ClassroomView;
  'classroom:status': OwnStatusView;
  'classroom:table': TableView | undefined;
  'classroom:tableDetail': TableDetail | undefined;
}
