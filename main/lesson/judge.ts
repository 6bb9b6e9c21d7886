import { type Cell, contains, isWon, sameCell } from '../../shared/board/board';
import { labPuzzle, pressed } from '../../shared/board/puzzle';
import type { StudentAnswer } from '../../shared/lesson/action';
import type { QuestionOf, Spot, Step } from '../../shared/lesson/step';
import { counted } from '../../shared/text/plural';
import { cellOf, startRows } from '../../shared/lesson/spots';

/** `open` is no answer yet: a game still under way, or a saved answer that does not fit the question. */
export type Judgement = { kind: 'right' } | { kind: 'wrong'; reply: string } | { kind: 'open' };

const RIGHT: Judgement = { kind: 'right' };
const OPEN: Judgement = { kind: 'open' };

export function judge(step: Step, answer: StudentAnswer | undefined): Judgement {
  const { question } = step;
  if (question?.kind === 'choice' && answer?.kind === 'choice') {
    const option = question.options.find(({ label }) => label === answer.label);
    if (!option) return OPEN;
    return 'reply' in option ? { kind: 'wrong', reply: option.reply } : RIGHT;
  }
  if (question?.kind === 'number' && answer?.kind === 'number') return judgeNumber(question, answer.value);
  if (question?.kind === 'pick' && answer?.kind === 'pick') return judgePick(question, answer.cells);
  if (question?.kind === 'win' && answer?.kind === 'win') return judgeGame(step, question, answer.presses);
  return OPEN;
}

function judgeNumber({ answer, wrong, otherwise }: QuestionOf<'number'>, value: number): Judgement {
  if (value === answer) return RIGHT;
  return { kind: 'wrong', reply: wrong.find((known) => known.answer === value)?.reply ?? otherwise };
}

function judgePick({ answer, wrong, otherwise }: QuestionOf<'pick'>, cells: readonly Cell[]): Judgement {
  const matches = (spots: readonly Spot[]): boolean =>
    spots.length === cells.length && spots.every((spot) => cells.some((cell) => sameCell(cell, cellOf(spot))));
  if (matches(answer)) return RIGHT;
  return { kind: 'wrong', reply: wrong.find((known) => matches(known.answer))?.reply ?? otherwise };
}

function judgeGame(step: Step, { limit }: QuestionOf<'win'>, presses: readonly Cell[]): Judgement {
  const board = labPuzzle(startRows(step));
  if (!presses.every((cell) => contains(board, cell))) return OPEN;
  const won = isWon(pressed(board, presses));
  if (won && (!limit || presses.length <= limit.presses)) return RIGHT;
  if (!limit || presses.length < limit.presses) return OPEN;

  const repeated = presses.some((cell, index) => presses.slice(0, index).some((other) => sameCell(cell, other)));
  const outcome = won ? `That wins, but in ${counted(presses.length, 'press')}.` : 'Out of presses.';
  const advice = repeated ? 'You pressed a light twice, which undoes it.' : limit.hint;
  return { kind: 'wrong', reply: `${outcome} ${advice} Restart and try again.` };
}
