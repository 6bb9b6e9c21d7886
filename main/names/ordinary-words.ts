// Many names are also words: Max, Row, Light, An. To blank every `max` would leave no code and no message to read.
import { MISTAKES } from '../../shared/checks/mistakes';
import type { Course } from '../../shared/course/course';

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

const PYTHON = `and as assert break class continue def del elif else except for from global if import in is lambda not or pass
  raise return try while with yield abs all any bool dict input int len list map max min next print range round self set
  str sum type zip append copy count index math random sys time arr col cur gen idx lst num pos res temp val var`;
const GRADING = `absent attempt checked comment fail file fix grade graded hand handed late line mark marked marks missing
  percent points score spare waiting`;

/** The words that Python, the course and Grade write in small letters, and the course's own names, such as `allOnes`. */
export function ordinaryWordsOf(course: Course): Set<string> {
  const text = JSON.stringify([course, MISTAKES]).replaceAll('\\n', ' ');
  return new Set([text, PYTHON, GRADING].flatMap(wordsIn).filter((word) => /^\p{Ll}/u.test(word)));
}

/** These start too many sentences to be guessed at, where a name is run together and its parts are not known. */
export const SENTENCE_WORDS = new Set(
  wordsIn(`all and any are as at be but by each for if in is it its line no none not of on one or so the then there they this to true
    false was what when you your`),
);

/** Alone, they name nobody, though a group or an anonymous student may be called `Lab 1` or `Participant 7`. */
export const LABEL_WORDS = new Set(wordsIn('anon copy group lab pair participant section student team'));
