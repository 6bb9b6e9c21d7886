// Everything that a window and the main process may say to each other. A name starts with its feature: `play:move`.
// Only types are imported here, so that a feature's schemas load with the feature, and not at launch.
import type { Place } from '../input-error';
import type { codeChannels, CodeEvents } from './code';
import type { gradeChannels, GradeEvents } from './grade';
import type { helpChannels, HelpEvents } from './help';
import type { lessonChannels, LessonEvents } from './lesson';
import type { machinesChannels, MachinesEvents } from './machines';
import type { playChannels, PlayEvents } from './play';
import type { profilesChannels } from './profiles';
import type { shellChannels, ShellEvents } from './shell';
import type { whyChannels, WhyEvents } from './why';

/** Requests, from a window to main: each with its schema and its reply type. */
export type Contract = typeof shellChannels &
  typeof profilesChannels &
  typeof playChannels &
  typeof whyChannels &
  typeof lessonChannels &
  typeof codeChannels &
  typeof machinesChannels &
  typeof gradeChannels &
  typeof helpChannels;

/** Events, from main to the windows: each with its payload. */
export type Events = ShellEvents &
  PlayEvents &
  WhyEvents &
  LessonEvents &
  CodeEvents &
  MachinesEvents &
  GradeEvents &
  HelpEvents;

/** Errors lose their class on the way to a window, so they travel as values. */
export type Outcome =
  | { kind: 'reply'; reply: unknown }
  | { kind: 'refused'; reason: string; place?: Place }
  | { kind: 'fault'; message: string };

/** All that the preload gives a page, as `window.lightsOn`. */
export interface Bridge {
  request(channel: keyof Contract, payload: unknown): Promise<Outcome>;
  listen(listener: (event: keyof Events, payload: unknown) => void): void;
  /** Takes a `File` and not a path, so that a page can open only what a person really dropped on it. */
  openDropped(file: File): Promise<Outcome>;
}

export const WIRE = { request: 'request', event: 'event', drop: 'drop' } as const;
