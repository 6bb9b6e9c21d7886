/** The screens that a course puts in order. It may hide all but Play, where the app opens. */
export const STUDENT_SCREENS = ['play', 'lesson', 'why', 'code', 'machines'] as const;
export const TEACHER_SCREENS = ['course', 'grade'] as const;
export const SCREENS = [...STUDENT_SCREENS, ...TEACHER_SCREENS, 'help'] as const;
export type Screen = (typeof SCREENS)[number];

/** The screens in view, in their order, given those that the course shows. */
export function screensOf(ofCourse: readonly Screen[], isTeacher: boolean): Screen[] {
  return [...ofCourse, ...(isTeacher ? TEACHER_SCREENS : []), 'help'];
}

export const SCREEN_TITLES: Record<Screen, string> = {
  play: 'Play',
  lesson: 'Lesson',
  why: 'Why',
  code: 'Code',
  machines: 'Machines',
  course: 'Course',
  grade: 'Grade',
  help: 'Help',
};

/** Somewhere in the app. Each screen gives `place` its own meaning: a part, a lesson step, a page of the manual. */
export interface Destination {
  screen: Screen;
  place?: string;
}

/** The lesson, presented from where it is, and from its first step. */
export const PRESENT: Destination = { screen: 'lesson', place: 'present' };
export const PRESENT_FROM_START: Destination = { screen: 'lesson', place: 'present-from-start' };
/** What comes before a step's id, in the place that presents the lesson from that step. */
export const PRESENT_STEP = 'present:';
/** The lesson, at whichever step the student's teacher is presenting. */
export const FOLLOW: Destination = { screen: 'lesson', place: 'follow-teacher' };

/** What the shell gives a screen. */
export interface ScreenProps {
  /** A new object each time someone asks for this screen, even for the place where it already is. */
  destination: Destination;
}
