import type { StudentAnswer } from '../../shared/lesson/action';
import { cellOf, cellsText, sizeOf, startRows } from '../../shared/lesson/spots';
import type { Question, Spot, Step } from '../../shared/lesson/step';
import type { AnswerBar } from '../../shared/lesson/view';
import { counted } from '../../shared/text/plural';
import { judge } from './judge';

/** As many as can be read from the back row. A choice has one for each option. */
const MOST_BARS = 6;

/** An answer in words, the same however its lights were clicked. */
export function givenText(step: Step, answer: StudentAnswer): string {
  switch (answer.kind) {
    case 'choice':
      return answer.label;
    case 'number':
      return String(answer.value);
    case 'pick': {
      const cells = answer.cells.toSorted((a, b) => a.y - b.y || a.x - b.x);
      return `${cells.length === 1 ? 'Light' : 'Lights'} ${cellsText(sizeOf(startRows(step)), cells)}`;
    }
    case 'win':
      return judge(step, answer).kind === 'right'
        ? `Won in ${counted(answer.presses.length, 'press')}`
        : 'Out of presses';
  }
}

/** The answers that the step's writer foresaw. */
function foreseen(question: Question): StudentAnswer[] {
  const pick = (spots: readonly Spot[]): StudentAnswer => ({ kind: 'pick', cells: spots.map(cellOf) });
  switch (question.kind) {
    case 'choice':
      return question.options.map(({ label }) => ({ kind: 'choice', label }));
    case 'number':
      return [question, ...question.wrong].map(({ answer }) => ({ kind: 'number', value: answer }));
    case 'pick':
      return [question, ...question.wrong].map(({ answer }) => pick(answer));
    case 'win':
      return [{ kind: 'win', presses: question.solution.map(cellOf) }];
  }
}

/**
 * A class's answers as a chart. What does not fit the question is left out. An answer that nobody foresaw and only one
 * student gave goes under "Something else", so that nobody is put on show, or can put a joke on the projector.
 */
export function barsOf(step: Step, answers: readonly StudentAnswer[]): AnswerBar[] {
  const { question } = step;
  if (!question) return [];
  const bars = new Map<string, AnswerBar & { isForeseen: boolean }>();
  const add = (answer: StudentAnswer, count: number): void => {
    const { kind } = judge(step, answer);
    if (kind === 'open') return;
    const label = givenText(step, answer);
    const bar = bars.get(label) ?? { label, count: 0, isRight: kind === 'right', isForeseen: count === 0 };
    bars.set(label, { ...bar, count: bar.count + count });
  };
  for (const answer of foreseen(question)) add(answer, 0);
  for (const answer of answers) add(answer, 1);

  const all = [...bars.values()];
  const plain = ({ label, count, isRight }: AnswerBar): AnswerBar => ({ label, count, isRight });
  if (question.kind === 'choice') return all.map(plain);
  const shown = all
    .filter(
      ({ count, isRight, isForeseen }, at) =>
        at === 0 || count >= (isRight || isForeseen || question.kind === 'win' ? 1 : 2),
    )
    .sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.count - a.count)
    .slice(0, MOST_BARS - 1);
  const rest = all.filter((bar) => !shown.includes(bar)).reduce((sum, { count }) => sum + count, 0);
  return [...shown.map(plain), ...(rest > 0 ? [{ label: 'Something else', count: rest, isRight: false }] : [])];
}
