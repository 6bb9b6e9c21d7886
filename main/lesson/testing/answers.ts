import type { Action } from '../../../shared/lesson/action';
import type { Question, Spot } from '../../../shared/lesson/step';
import { cellOf } from '../../../shared/lesson/spots';

export const clicks = (spots: readonly Spot[]): Action[] =>
  spots.map((spot) => ({ kind: 'click', cell: cellOf(spot) }));

const picking = (question: Question & { kind: 'pick' }, spots: readonly Spot[]): Action[] =>
  question.answer.length > 1 ? [...clicks(spots), { kind: 'check' }] : clicks(spots);

/** What a student does to answer rightly. */
export function rightActions(question: Question): Action[] {
  switch (question.kind) {
    case 'choice':
      return question.options.flatMap((option) => ('right' in option ? { kind: 'choose', label: option.label } : []));
    case 'number':
      return [{ kind: 'enter', value: question.answer }];
    case 'pick':
      return picking(question, question.answer);
    case 'win':
      return clicks(question.solution);
  }
}

/** Each known wrong answer, and the reply that it should get. */
export function wrongActions(question: Question): { actions: Action[]; reply: string }[] {
  switch (question.kind) {
    case 'choice':
      return question.options.flatMap((option) =>
        'reply' in option ? { actions: [{ kind: 'choose', label: option.label }], reply: option.reply } : [],
      );
    case 'number':
      return [...question.wrong, { answer: -7, reply: question.otherwise }].map(({ answer, reply }) => ({
        actions: [{ kind: 'enter', value: answer }],
        reply,
      }));
    case 'pick':
      return question.wrong.map(({ answer, reply }) => ({ actions: picking(question, answer), reply }));
    case 'win':
      return [];
  }
}
