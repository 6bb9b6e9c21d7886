// A check sees only the effect. Where the cause is elsewhere in the file, the verdict is reworded to say that first.
import { explain } from '../../../shared/python/explain';
import { bareCode, maskOf } from '../../python/source/mask';
import { printForReturnIn, uncalledClickIn } from '../judging/slips-in-code';
import { missing, type Verdict } from '../judging/verdicts';
import type { Definition, Ending, Skipped } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { endingText, errorMessage } from '../running/values';
import { syntaxErrorText } from './syntax-error-text';

export const isSyntaxError = (ending: Ending): boolean =>
  ending.kind === 'raised' && /^(Syntax|Indentation|Tab)Error$/.test(ending.type);

/** "Line 3 has a syntax error: …", with what to do about it. */
export function skippedText({ line, ending }: Skipped): string {
  if (ending.kind !== 'raised') return `Line ${line} ${endingText(ending)}.`;
  const what = isSyntaxError(ending)
    ? syntaxErrorText(line, errorMessage(ending))
    : `Line ${line} ${endingText(ending)}.`;
  const advice = explain(ending);
  return advice ? `${what} ${advice}` : what;
}

/** The statement that would have defined something that the check needed, with that name. */
function skippedBehind({ ending, version }: Verdict, skipped: Skipped[]): [Skipped, string] | undefined {
  const lacking =
    ending?.kind === 'raised' && ending.type === 'NameError' ? /'(.+?)'/.exec(ending.message)?.[1] : undefined;
  const needed = version?.reached.flatMap(({ name, uses }) => [name, ...uses]) ?? [];
  // With its latest definition unreadable, a function has been judged by an earlier one.
  const isLatest = (name: string, line: number): boolean =>
    needed.includes(name) && !version?.reached.some((definition) => definition.name === name && definition.line > line);
  for (const statement of skipped.toReversed()) {
    const name = statement.binds.find(
      (bound) => bound === lacking || (isSyntaxError(statement.ending) && isLatest(bound, statement.line)),
    );
    if (name) return [statement, name];
  }
  const everything = skipped.find(({ binds }) => binds.includes('*'));
  return lacking && everything ? [everything, lacking] : undefined;
}

function withSkippedCause(verdict: Verdict, [skipped, name]: [Skipped, string]): Verdict {
  const { line, ending } = skipped;
  return {
    status: 'fail',
    message: `${skippedText(skipped)} So ${name} could not be loaded.`,
    line: line,
    ending: { ...ending, line } as Ending,
    concerns: [],
    version: verdict.version,
  };
}

function withPrintingNamed(verdict: Verdict): Verdict {
  const hasNone =
    verdict.mistake === 'not-returned' || verdict.mistake === 'never-stops' || /None/.test(verdict.message);
  const slip = hasNone && verdict.version && printForReturnIn(verdict.version);
  // A game that never stops is explained only by a win that is printed.
  if (!slip || (verdict.mistake === 'never-stops' && /\breturn +\S/.test(slip.definition.code))) return verdict;
  const message = `${verdict.message} On line ${slip.line}, ${slip.definition.name} prints where it should return.`;
  return {
    ...verdict,
    message,
    mistake: verdict.mistake === 'never-stops' ? verdict.mistake : slip.mistake,
    line: slip.line,
  };
}

/** Whatever a game goes on to do with `sqinput` in place of a click, that is the cause. */
function withUncalledClickNamed(verdict: Verdict): Verdict {
  const isUnexplained = verdict.mistake === undefined || verdict.mistake === 'crash';
  const slip = isUnexplained && verdict.version && uncalledClickIn(verdict.version);
  return slip ? { ...verdict, mistake: slip.mistake, line: slip.line } : verdict;
}

/** What was handed out is no attempt: it earns nothing, and is not the student's failure. */
function handedOut(verdict: Verdict, { prepared }: StudentProgram, starter: string): Verdict | undefined {
  const reached = verdict.version?.reached ?? [];
  const statements = maskOf(starter)
    .split(/^(?=\S)/m)
    .map(bareCode);
  const isUnchanged = ({ code }: Definition): boolean => statements.includes(bareCode(code));
  if (verdict.status === 'fail' && reached.length > 0 && reached.every(isUnchanged)) {
    return missing(`${reached[0].name} is still as it was in the starter.`);
  }
  const rule = reached.find(({ name, accepted }) => accepted >= 3 && prepared.turtleWindow?.readyMade.includes(name));
  if (verdict.status !== 'pass' || !verdict.isOfRule || !rule) return undefined;
  const message = `The ${rule.name} of line ${rule.line} came with the turtle window, and earns nothing.`;
  return { ...missing(message), concerns: [`${message} See whether the student wrote it after all.`] };
}

export function withTrueCause(verdict: Verdict, program: StudentProgram, starter: string): Verdict {
  const skipped = verdict.status === 'pass' ? undefined : skippedBehind(verdict, program.loaded.skipped);
  if (skipped) return withSkippedCause(verdict, skipped);
  const named = verdict.status === 'fail' ? withUncalledClickNamed(withPrintingNamed(verdict)) : verdict;
  return handedOut(verdict, program, starter) ?? named;
}
