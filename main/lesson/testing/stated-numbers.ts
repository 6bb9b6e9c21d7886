import type { Step } from '../../../shared/lesson/step';

const NUMBER_WORDS = 'two|three|four|five|six|seven|eight|nine|ten|half|third|sixth|dozens|hundreds|millions?';
const NUMBER = new RegExp(String.raw`(?<![\w.])\d+(?:[.,]\d+)*(?!\w)|\b(?:${NUMBER_WORDS})\b`, 'gi');

/** All that a student or a teacher reads in a step, but for its code. */
export function textsOf({ title, text, question, frames = [], figure, notes }: Step): string[] {
  const texts = [title, ...text, ...frames.map(({ say }) => say), notes.ask, notes.watch];
  if (figure?.kind === 'table') texts.push(...[figure.head, ...figure.rows].map((row) => row.join(' | ')));
  if (question) texts.push(question.ask, question.because);
  if (question?.kind === 'choice') {
    texts.push(
      ...question.options.flatMap((option) => ('reply' in option ? [option.label, option.reply] : option.label)),
    );
  } else if (question?.kind === 'win') {
    texts.push(question.limit?.hint ?? '');
  } else if (question) {
    texts.push(question.otherwise, ...question.wrong.map(({ reply }) => reply));
  }
  return texts;
}

/**
 * The numbers in a step that none of the phrases covers. A test builds its phrases from what the engine says, so a
 * wrong number makes a phrase miss, and a new one is left over. 0 and 1 are the values of a light, and are let be.
 */
export function unprovedNumbers(step: Step, phrases: readonly string[]): string[] {
  const whole = textsOf(step).join('\n');
  let rest = whole.replace(/Part \d/g, '');
  for (const phrase of phrases.toSorted((a, b) => b.length - a.length)) {
    if (!whole.includes(phrase)) throw new Error(`Step "${step.id}" does not say "${phrase}".`);
    rest = rest.replaceAll(phrase, ' ');
  }
  return (rest.match(NUMBER) ?? []).filter((number) => number !== '0' && number !== '1');
}
