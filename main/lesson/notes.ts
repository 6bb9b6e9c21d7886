import { isWon, litCells } from '../../shared/board/board';
import { type Mark, marksOn } from '../../shared/board/mark';
import { labPuzzle } from '../../shared/board/puzzle';
import type { Lesson } from './lesson';
import type { Question, Spot, Step } from '../../shared/lesson/step';
import type { NotesView, WrongAnswer } from '../../shared/lesson/view';
import { solve } from '../engine/lights/solve';
import { beatsOf, isAsking } from './beats';
import { isTheGame } from './rules';
import { marksOf, cellOf, cellsText, sizeOf, startRows } from '../../shared/lesson/spots';
import type { StepState } from './step-state';

/** What the teacher is told about a state, and the room is not. */
export function notesOn(
  state: StepState,
  lesson: Lesson,
): Pick<NotesView, 'notes' | 'answer' | 'solution' | 'marks' | 'next'> {
  const { step } = state;
  const { notes, question } = step;
  const beats = beatsOf(step);
  const solution = solutionOf(state);
  // A pick's answer is drawn on its last beat; a game's solution changes as it is played.
  const ownMarks = question?.kind === 'win' ? undefined : (beats[question ? 1 : state.beat].marks ?? step.marks);
  const nextBeat = beats.at(state.beat + 1);
  const nextStep = lesson.beside(step, 1);
  return {
    notes,
    answer: question && { text: answerText(step) ?? '', because: question.because, wrong: wrongAnswers(question) },
    solution: solution?.text,
    marks: ownMarks ? marksOf(ownMarks) : (solution?.marks ?? []),
    next: {
      beat: nextBeat && (nextBeat.kind === 'frame' && !isAsking(beats[state.beat]) ? nextBeat.say : 'The answer'),
      step: nextStep && `${lesson.chapterOf(nextStep).name}: ${nextStep.title}`,
    },
  };
}

/** The right answer in words. */
export function answerText(step: Step): string | undefined {
  const { question } = step;
  const named = (spots: readonly Spot[]): string => cellsText(sizeOf(startRows(step)), spots.map(cellOf));
  switch (question?.kind) {
    case 'choice':
      return question.options.find((option) => 'right' in option)?.label;
    case 'number':
      return String(question.answer);
    case 'pick':
      return `${question.answer.length === 1 ? 'Light' : 'Lights'} ${named(question.answer)}`;
    case 'win':
      return `Press ${named(question.solution)}`;
    default:
      return undefined;
  }
}

/** The ones that a student can call out. */
function wrongAnswers(question: Question): WrongAnswer[] {
  if (question.kind === 'number') return question.wrong.map(({ answer, reply }) => ({ text: String(answer), reply }));
  const options = question.kind === 'choice' ? question.options : [];
  return options.flatMap((option) => ('reply' in option ? { text: option.label, reply: option.reply } : []));
}

function solutionOf({ step, rows }: StepState): { text: string; marks: Mark[] } | undefined {
  if (!isTheGame(step.rule)) return undefined;
  const board = labPuzzle(rows);
  if (isWon(board)) return { text: 'This board is won.', marks: [] };
  const verdict = solve(board);
  if (verdict.kind === 'dead end') {
    const witness = litCells(verdict.witness);
    return {
      text: `A dead end: of lights ${cellsText(board, witness)}, an odd number will always be dark.`,
      marks: marksOn(witness, 'witness'),
    };
  }
  const presses = litCells(verdict.presses);
  return {
    text: `To win from here, press ${cellsText(board, presses)}.`,
    marks: marksOn(presses, 'press'),
  };
}
