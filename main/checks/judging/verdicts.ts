import type { Mistake } from '../../../shared/checks/mistakes';
import type { CheckResult, Drawing } from '../../../shared/checks/report';
import type { Convention } from '../finding/conventions';
import type { Version } from '../finding/versions';
import type { Call, Ending } from '../running/protocol';
import { callText } from '../running/replay';
import { endingText, pythonText } from '../running/values';

/** A check's result, with what the report needs to know besides. */
export interface Verdict extends Omit<CheckResult, 'replay'> {
  /** What was forgiven. */
  notes?: string[];
  /** Why a person should look. */
  concerns?: string[];
  /** What was judged. */
  version?: Version;
  /** It is the rule that passed. */
  isOfRule?: boolean;
  /** The call that went wrong, and how it ended if the ending is what was wrong. */
  call?: Call;
  ending?: Ending;
}

export const pass = (message: string, notes: string[] = [], concerns: string[] = []): Verdict => ({
  status: 'pass',
  message,
  notes,
  concerns,
});
export const missing = (message: string): Verdict => ({ status: 'missing', message });

type Details = Pick<Verdict, 'mistake' | 'drawing' | 'call' | 'ending' | 'concerns'>;

export function fail(message: string, details: Details = {}): Verdict {
  const { ending } = details;
  const line = (ending?.kind === 'raised' || ending?.kind === 'endless') && ending.line ? ending.line : undefined;
  return { status: 'fail', message, ...details, mistake: details.mistake ?? (ending && mistakeOf(ending)), line };
}

function mistakeOf(ending: Ending): Mistake | undefined {
  if (ending.kind !== 'raised') return ending.kind === 'endless' ? 'endless' : undefined;
  return ending.type === 'RecursionError' ? 'endless' : 'crash';
}

interface WrongCall extends Pick<Extract<Drawing, { kind: 'call' }>, 'board' | 'clicks'> {
  /** What it should do, as "return 2". */
  should: string;
  /** What stands between the call and "should", as "is already solved and". */
  situation?: string;
  /** By default, how it ended. */
  actual?: string;
  mistake?: Mistake;
}

/** "f(1) should return 2, but returned 3", and its drawing. */
export function wrongCall(call: Call, wrong: WrongCall): Verdict {
  const { should, situation, actual = endingText(call.ending), board, clicks, mistake } = wrong;
  const text = callText(call.probe);
  const expected = should.replace(/^\w+/, (verb) => verb + (verb.endsWith('s') ? 'es' : 's'));
  return fail(`${text} ${situation ? `${situation} ` : ''}should ${should}, but ${actual}.`, {
    mistake,
    call,
    ending: call.ending,
    drawing: { kind: 'call', call: text, board, clicks, expected, actual },
  });
}

type Tried = Pick<Convention, 'version' | 'setting' | 'dealer'>;

function notesOn({ version: { definition, replacements }, setting, dealer }: Tried): string[] {
  return [
    ...Array.from(replacements, ([replaced, { name, line }]) =>
      name === replaced
        ? `The ${name} of line ${line} counts, although a later one overwrites it.`
        : `${name} counts, although it is ${replaced} that is called.`,
    ),
    ...(setting ? [`${setting.name} was set to ${pythonText(setting.value)}, to choose who plays.`] : []),
    ...(dealer ? [`${definition.name} makes its own board, so the checks chose what ${dealer} gave it.`] : []),
  ];
}

/** The first pass with no doubt about it, or else the first pass, or else the first failure. */
export async function bestOf<Candidate extends Tried>(
  candidates: readonly Candidate[],
  judge: (candidate: Candidate) => Promise<Verdict | undefined>,
): Promise<Verdict | undefined> {
  const verdicts: Verdict[] = [];
  for (const candidate of candidates) {
    const verdict = await judge(candidate);
    if (!verdict) continue;
    const notes = verdict.status === 'pass' ? [...(verdict.notes ?? []), ...notesOn(candidate)] : [];
    verdicts.push({ ...verdict, notes, version: candidate.version });
    if (verdict.status === 'pass' && !verdict.concerns?.length) return verdicts.at(-1);
  }
  const first = (status: Verdict['status']): Verdict | undefined => verdicts.find((each) => each.status === status);
  return first('pass') ?? first('fail') ?? first('missing');
}

export function otherNameNote({ definition: { name } }: Version, usual: string): string[] {
  return name === usual ? [] : [`${name} was taken for ${usual}.`];
}
