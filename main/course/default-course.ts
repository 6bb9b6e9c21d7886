import type { Course } from '../../shared/course/course';
import { STUDENT_SCREENS } from '../../shared/screens';
import { WHY_TABS } from '../../shared/why/view';
import { CHAPTERS } from './chapters/all';
import { EXERCISES } from './exercises';
import starter from './starter.py?raw';

export const DEFAULT_COURSE: Course = {
  title: 'Lights On',
  lab: 'lights-on',
  fileName: 'hw3pr1.py',
  starter,
  handIn: { site: 'Canvas', assignment: '', note: '' },
  latePenalty: { unit: 'percent', amount: 0 },
  handMarked: [],
  screens: [...STUDENT_SCREENS],
  topics: [...WHY_TABS],
  exercises: EXERCISES,
  checks: [
    { id: 'allOnes', title: 'allOnes spots a win', label: 'allOnes', points: 5 },
    { id: 'count', title: 'The game counts its moves', label: 'Count', points: 5 },
    { id: 'game1d', title: 'A click flips its neighbours', label: 'Row game', points: 10 },
    { id: 'randBL', title: 'randBL makes a fair row', label: 'randBL', points: 5 },
    { id: 'game2d', title: 'The game works on a square', label: 'Square grid', points: 7 },
    { id: 'rectangles', title: 'The game works on a rectangle', label: 'Any grid', points: 3 },
    { id: 'autoplay1d', title: 'The computer plays a row', label: 'Auto row', points: 2, extra: true },
    { id: 'autoplay2d', title: 'The computer plays a grid', label: 'Auto grid', points: 3, extra: true },
  ],
  unscoredChecks: [
    { id: 'click', title: 'A click flips its own light' },
    { id: 'randBL2d', title: 'randBL2d makes a fair grid' },
    { id: 'computerGame1d', title: 'The computer finishes a row' },
    { id: 'computerGame2d', title: 'The computer finishes a grid' },
    { id: 'doubleRule', title: 'doubleRule doubles every value' },
    { id: 'squareRule', title: 'squareRule squares every value' },
    { id: 'rightRule', title: 'rightRule moves every value right' },
    { id: 'leftRule', title: 'leftRule moves every value left' },
    { id: 'randomRule', title: 'randomRule is a fair coin' },
    { id: 'staircase', title: 'staircase builds its grid' },
  ],
  chapters: CHAPTERS,
};
