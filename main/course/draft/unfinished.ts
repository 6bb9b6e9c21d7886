// What a teacher has still to fill in or put right. A draft is saved with these, and students get it without them.
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { isWon } from '../../../shared/board/board';
import { labPuzzle, pressed } from '../../../shared/board/puzzle';
import { CasesSchema } from '../../../shared/course/case';
import type { Draft, DraftStep, Item, Path, Problem } from '../../../shared/course/draft';
import { cellOf, startRows } from '../../../shared/lesson/spots';
import type { Question, Spot } from '../../../shared/lesson/step';
import { counted } from '../../../shared/text/plural';
import { legalName } from '../../system/legal-name';
import { isItem, valueAt } from '../file/differences';
import { workOut } from './answers';
import { originalOf, stepsIn } from './original';

const blank = (text: string, ...path: Path): Problem[] =>
  text.trim() === '' ? [{ path, message: 'must be filled in' }] : [];

/** Each text that is blank, or the same as one before it. */
function unlike(texts: string[], pathOf: (index: number) => Path): Problem[] {
  return texts.flatMap((text, index) =>
    text.trim() !== '' && texts.indexOf(text) < index
      ? { path: pathOf(index), message: 'must differ from the others' }
      : blank(text, ...pathOf(index)),
  );
}

/** The same for the same lights, in any order. */
const keyOf = (answer: number | Spot[]): string =>
  Array.isArray(answer)
    ? answer
        .map((spot) => JSON.stringify(cellOf(spot)))
        .sort()
        .join()
    : String(answer);

function rightAnswerOf(question: Question): string | undefined {
  if (question.kind === 'choice') return question.options.find((option) => 'right' in option)?.label;
  return keyOf(question.kind === 'win' ? question.solution : question.answer);
}

function* boardProblems(step: DraftStep, question: Question): Generator<Problem> {
  const worked = workOut(step);
  if (!worked) return;
  if (worked.kind === 'unanswerable') return yield { path: ['board'], message: worked.why };
  if (question.kind !== 'win' || worked.question.kind !== 'win') {
    const isRight = rightAnswerOf(question) === rightAnswerOf(worked.question);
    if (!isRight) yield { path: ['question'], message: 'has another answer than its board gives' };
    return;
  }
  const fewest = worked.question.solution.length;
  const needs = counted(fewest, 'press');
  if (question.solution.length > fewest || !isWon(pressed(labPuzzle(startRows(step)), question.solution.map(cellOf)))) {
    yield { path: ['question', 'solution'], message: `must win the board in ${needs}` };
  }
  if (question.limit && question.limit.presses < fewest) {
    yield { path: ['question', 'limit'], message: `is too low: the board needs ${needs}` };
  }
}

function* questionProblems(step: DraftStep, question: Question): Generator<Problem> {
  yield* blank(question.ask, 'question', 'ask');
  const ofBoard = [...boardProblems(step, question)];
  if (ofBoard.length > 0) return yield* ofBoard;
  if (question.kind === 'choice') {
    const { options } = question;
    yield* unlike(
      options.map(({ label }) => label),
      (index) => ['question', 'options', index, 'label'],
    );
    if (options.length < 2 || options.filter((option) => 'right' in option).length !== 1) {
      yield { path: ['question', 'options'], message: 'must have one right answer, and at least one wrong one' };
    }
  } else if (question.kind !== 'win') {
    const answers = [question, ...question.wrong].map(({ answer }) => keyOf(answer));
    const pathOf = (index: number): Path => ['question', ...(index > 0 ? ['wrong', index - 1] : []), 'answer'];
    yield* unlike(answers, pathOf);
  }
}

const within = (outer: Path, problems: Iterable<Problem>): Problem[] =>
  [...problems].map(({ path, message }) => ({ path: [...outer, ...path], message }));

function caseProblems(cases: unknown): Problem[] {
  const { issues = [] } = v.safeParse(v.optional(CasesSchema), cases);
  return issues.map(({ path = [], message }) => ({
    path: ['cases', ...path.map(({ key }) => key as string | number)],
    message,
  }));
}

function* everyProblem(draft: Draft): Generator<Problem> {
  yield* blank(draft.title, 'title');
  if (!/^[^. ].*\.py$/.test(draft.fileName) || legalName(draft.fileName) !== draft.fileName) {
    yield { path: ['fileName'], message: 'must be a plain name that ends in .py, such as lab5.py' };
  }
  for (const list of ['exercises', 'checks', 'unscoredChecks', 'handMarked', 'chapters'] as const) {
    for (const item of draft[list]) {
      yield* within([list, item.id], [...blank(item.title, 'title'), ...caseProblems(valueAt(item, ['cases']))]);
    }
  }
  // The screens know a chapter by its name.
  const chapters = draft.chapters.filter(({ hidden }) => !hidden);
  yield* unlike(
    chapters.map(({ name }) => name),
    (index) => ['chapters', chapters[index].id, 'name'],
  );
  for (const { step, path, original } of stepsIn(draft)) {
    yield* blank(step.title, ...path, 'title');
    if (!original && step.question) yield* within(path, questionProblems(step, step.question));
  }
}

/** The items that a place is in, the innermost last. */
const itemsAround = (draft: Draft, path: Path): Item[] =>
  path.map((_, depth) => valueAt(draft, path.slice(0, depth + 1))).filter(isItem);

/** What is hidden may stay unfinished. */
export function problemsIn(draft: Draft): Problem[] {
  return [...everyProblem(draft)].filter(({ path }) => !itemsAround(draft, path).some(({ hidden }) => hidden));
}

/** The draft with no problem left: a field that had one goes back to the original, or else its item is hidden. */
export function finished(draft: Draft): Draft {
  const problems = problemsIn(draft);
  if (problems.length === 0) return draft;
  const mended = structuredClone(draft);
  for (const { path } of problems) {
    const original = valueAt(originalOf(draft), path);
    if (original !== undefined && !isDeepStrictEqual(original, valueAt(draft, path))) {
      Object.assign(valueAt(mended, path.slice(0, -1)) as object, {
        [path[path.length - 1]]: structuredClone(original),
      });
    } else Object.assign(itemsAround(mended, path).at(-1) as Item, { hidden: true });
  }
  return finished(mended);
}
