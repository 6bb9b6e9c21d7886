import type { Component } from 'svelte';
import type { Screen, ScreenProps } from '../../shared/screens';
import PlayScreen from '../play/PlayScreen.svelte';

export type ScreenComponent = Component<ScreenProps>;

/** Play is in the first bundle, since most launches open on it. The others load when first visited. */
const LATER: Record<Exclude<Screen, 'play'>, () => Promise<{ default: ScreenComponent }>> = {
  lesson: () => import('../lesson/LessonScreen.svelte'),
  why: () => import('../why/WhyScreen.svelte'),
  code: () => import('../code/CodeScreen.svelte'),
  machines: () => import('../machines/MachinesScreen.svelte'),
  course: () => import('../course/CourseScreen.svelte'),
  grade: () => import('../grade/GradeScreen.svelte'),
  help: () => import('../help/HelpScreen.svelte'),
};

export async function loadScreen(screen: Screen): Promise<ScreenComponent> {
  return screen === 'play' ? PlayScreen : (await LATER[screen]()).default;
}
