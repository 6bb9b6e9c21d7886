import * as v from 'valibot';
import { LIMITS } from '../limits';
import { readLiteral } from '../python/literal';
import { grouped } from '../text/plural';

const textUpTo = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(most, `must be at most ${grouped(most)} characters long`));

/** One call of a student's code, and what it should give. */
const CaseSchema = v.object({
  /** A Python expression. It runs in the sandbox, among the file's own names. */
  call: v.pipe(
    textUpTo(LIMITS.caseCallLength),
    v.check((call) => call.trim() !== '', 'must not be empty'),
  ),
  /** A Python literal. It never enters the sandbox. */
  expect: v.pipe(
    textUpTo(LIMITS.caseValueLength),
    v.rawCheck(({ dataset, addIssue }) => {
      const read = dataset.typed ? readLiteral(dataset.value) : undefined;
      if (read?.kind === 'unreadable') {
        addIssue({ message: `must be a Python value such as 2, 'text' or [0, 1], but ${read.reason}` });
      }
    }),
  ),
});
export type Case = v.InferOutput<typeof CaseSchema>;

export const CasesSchema = v.pipe(
  v.array(CaseSchema),
  v.minLength(1, 'must have at least one case'),
  v.maxLength(LIMITS.casesInCheck, `must have at most ${LIMITS.casesInCheck} cases`),
);
