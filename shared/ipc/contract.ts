// Everything that a window and the main process may say to each other. A name starts with its feature: `play:click`.
// Only types are imported here, so that a feature's schemas load with the feature, and not at launch.
import type { Place } from '../input-error';
import type { classroomChannels, ClassroomViews } from './classroom';
import type { codeChannels, CodeEvents, CodeViews } from './code';
import type { courseChannels, CourseViews } from './course';
import type { coursesChannels, CoursesViews } from './courses';
import type { gradeChannels, GradeViews } from './grade';
import type { helpChannels } from './help';
import type { lessonChannels, LessonViews } from './lesson';
import type { machinesChannels, MachinesViews } from './machines';
import type { markingChannels } from './marking';
import type { playChannels, PlayViews } from './play';
import type { profilesChannels, ProfilesViews } from './profiles';
import type { shellChannels, ShellEvents, ShellViews } from './shell';
import type { stepperChannels } from './stepper';
import type { whyChannels, WhyViews } from './why';

/** Requests, from a window to main: each with its schema and its reply type. */
export type Contract = typeof shellChannels &
  typeof profilesChannels &
  typeof playChannels &
  typeof whyChannels &
  typeof lessonChannels &
  typeof codeChannels &
  typeof stepperChannels &
  typeof machinesChannels &
  typeof coursesChannels &
  typeof courseChannels &
  typeof classroomChannels &
  typeof gradeChannels &
  typeof markingChannels &
  typeof helpChannels;

/** The state that screens draw. Main sends a view whole, to start with and after every change. */
export type Views = ShellViews &
  ProfilesViews &
  PlayViews &
  WhyViews &
  LessonViews &
  CodeViews &
  MachinesViews &
  CoursesViews &
  CourseViews &
  ClassroomViews &
  GradeViews;

/** What main tells the windows that is not state: a menu's command, or a running program's output. */
export type Events = ShellEvents & CodeEvents;

/** Errors lose their class on the way to a window, so they travel as values. */
export type IpcResult =
  | { kind: 'reply'; reply: unknown }
  | { kind: 'refused'; reason: string; place?: Place }
  | { kind: 'fault'; message: string };

/** All that the preload gives a page, as `window.lightsOn`. */
export interface Bridge {
  request(channel: keyof Contract, payload: unknown): Promise<IpcResult>;
  /** Asks for a view to be sent, as it will be after each change. */
  follow(view: keyof Views): Promise<IpcResult>;
  listen(listener: (name: keyof (Events & Views), result: IpcResult) => void): void;
  /** Takes a `File` and not a path, so that a page can open only what a person really dropped on it. */
  openDropped(file: File): Promise<IpcResult>;
}

export const WIRE = { request: 'request', follow: 'follow', event: 'event', drop: 'drop' } as const;
