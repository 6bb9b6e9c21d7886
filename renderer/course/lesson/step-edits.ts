// The changes to a teacher's own step that touch more than one of its fields.
import { type Cell, contains, sameCell, type Size } from '../../../shared/board/board';
import { BOARD_QUESTIONS, type BoardQuestion, type DraftStep } from '../../../shared/course/draft';
import type { Rows } from '../../../shared/lesson/rows';
import { cellOf, sizeOf, spotListsIn, spotOf, startRows } from '../../../shared/lesson/spots';
import type { Question, Spot } from '../../../shared/lesson/step';

/** A question that the engine answers, or a kind that the teacher answers. The engine always answers `win`. */
export type QuestionType = BoardQuestion | Question['kind'];

/** What each is called, and how it is first worded. */
export const QUESTION_TYPES: Record<QuestionType, { label: string; ask: string }> = {
  win: { label: 'Win the board', ask: 'Turn every light on.' },
  'fewest-presses': { label: 'How few presses win', ask: 'What is the fewest presses that win this board?' },
  'can-be-won': { label: 'Whether it can be won', ask: 'Can this board be won?' },
  'lights-to-press': { label: 'Which lights to press', ask: 'Which lights must be pressed to win?' },
  'lights-flipped': { label: 'Which lights a press flips', ask: 'Which lights does the marked light flip?' },
  'number-flipped': { label: 'How many lights a press flips', ask: 'How many lights does the marked light flip?' },
  'number-on-after': {
    label: 'How many are on after a press',
    ask: 'How many lights are on after the marked one is pressed?',
  },
  choice: { label: 'Multiple choice', ask: '' },
  number: { label: 'Type a number', ask: '' },
  pick: { label: 'Choose lights', ask: '' },
};

const ABOUT_A_PRESS: readonly unknown[] = [
  'lights-flipped',
  'number-flipped',
  'number-on-after',
] satisfies BoardQuestion[];

export const typeOf = ({ answerFrom, question }: DraftStep): QuestionType | undefined => answerFrom ?? question?.kind;

const isBoardQuestion = (type: QuestionType): type is BoardQuestion => type in BOARD_QUESTIONS;

export const isWorkedOut = (type: QuestionType): boolean => type === 'win' || isBoardQuestion(type);

function setRows(step: DraftStep, rows: Rows): void {
  step.board = rows.length === 1 ? [...rows[0]] : rows.map((row) => [...row]);
}

export function switchLight(step: DraftStep, cell: Cell): void {
  setRows(
    step,
    startRows(step).map((row, y) => row.map((light, x) => (sameCell(cell, { x, y }) ? 1 - light : light))),
  );
}

/** Lights keep their places, and whatever named a light that is gone no longer does. */
export function resize(step: DraftStep, size: Size): void {
  const rows = startRows(step);
  setRows(
    step,
    Array.from({ length: size.height }, (_, y) => Array.from({ length: size.width }, (_, x) => rows.at(y)?.at(x) ?? 0)),
  );
  for (const spots of spotListsIn(step)) {
    const kept = spots.map(cellOf).filter((cell) => contains(size, cell));
    spots.splice(0, spots.length, ...kept.map((cell) => spotOf(size, cell)));
  }
}

/** The spots without this light if they have it, and otherwise with it. */
export function toggled(step: DraftStep, spots: readonly Spot[], cell: Cell): Spot[] {
  const others = spots.filter((spot) => !sameCell(cellOf(spot), cell));
  return others.length < spots.length ? others : [...spots, spotOf(sizeOf(startRows(step)), cell)];
}

/** A question about one press has one mark, which moves. */
export function markLight(step: DraftStep, cell: Cell): void {
  const marked = ABOUT_A_PRESS.includes(step.answerFrom) ? [] : (step.marks ?? []).flatMap(({ at }) => at);
  const at = toggled(step, marked, cell);
  step.marks = at.length > 0 ? [{ at, as: 'point' }] : undefined;
}

function blankQuestion(kind: Question['kind'], asked: Pick<Question, 'ask' | 'because'>): Question {
  switch (kind) {
    case 'choice':
      return {
        ...asked,
        kind,
        options: [
          { label: '', right: true },
          { label: '', reply: '' },
        ],
      };
    case 'number':
      return { ...asked, kind, answer: 0, wrong: [], otherwise: '' };
    case 'pick':
      return { ...asked, kind, answer: [], wrong: [], otherwise: '' };
    case 'win':
      return { ...asked, kind, solution: [] };
  }
}

/** What the teacher has written is kept, as far as the new type has a place for it. */
export function setQuestionType(step: DraftStep, type: QuestionType | undefined): void {
  const [oldType, old] = [typeOf(step), step.question];
  step.answerFrom = type && isBoardQuestion(type) ? type : undefined;
  if (!type) return void (step.question = undefined);

  const kind = isBoardQuestion(type) ? BOARD_QUESTIONS[type] : type;
  const isOwnWording = old && oldType && old.ask !== QUESTION_TYPES[oldType].ask;
  const asked = { ask: isOwnWording ? old.ask : QUESTION_TYPES[type].ask, because: old?.because ?? '' };
  step.question =
    old?.kind === kind && type !== 'can-be-won' ? { ...old, ...asked, shows: undefined } : blankQuestion(kind, asked);

  const { width, height } = sizeOf(startRows(step));
  const marked = (step.marks ?? []).flatMap(({ at, as }) => (as === 'point' ? at : []));
  if (ABOUT_A_PRESS.includes(type) && marked.length !== 1) markLight(step, { x: width >> 1, y: height >> 1 });
}
