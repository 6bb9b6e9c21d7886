import { CHAPTERS } from '../../course/chapters/all';
import { Lesson } from '../lesson';

export const DEFAULT_LESSON = new Lesson(CHAPTERS);
export const STEPS = DEFAULT_LESSON.steps;
/** The lab itself, without the proof and the bonus. */
export const LAB_CHAPTERS = CHAPTERS.filter(({ exercise }) => exercise);
export const findStep = (id: string) => DEFAULT_LESSON.find(id);
