import type { Mistake } from '../../shared/checks/mistakes';
import type { CheckResult, Drawing } from '../../shared/checks/report';
import type { Ending } from './protocol';
import { pythonText } from './values';
import type { Version } from './versions';

/** A check's result, with what it forgave on the way. */
export interface Verdict extends CheckResult {
  notes?: string[];
}

export const pass = (message: string, notes: string[] = []): Verdict => ({ status: 'pass', message, notes });
export const missing = (message: string): Verdict => ({ status: 'missing', message });

export function fail(
  message: string,
  details: { mistake?: Mistake; drawing?: Drawing; ending?: Ending } = {},
): Verdict {
  const { drawing, ending } = details;
  const line = (ending?.kind === 'raised' || ending?.kind === 'endless') && ending.line ? ending.line : undefined;
  return { status: 'fail', message, mistake: details.mistake ?? (ending && mistakeOf(ending)), drawing, line };
}

function mistakeOf(ending: Ending): Mistake | undefined {
  if (ending.kind !== 'raised') return ending.kind === 'endless' ? 'endless' : undefined;
  return ending.type === 'RecursionError' ? 'endless' : 'crash';
}

function versionNotes({ definition, overwritten, setting, sizing }: Version): string[] {
  return [
    ...overwritten.map(({ name, line }) => `The ${name} of line ${line} counts, although a later one overwrites it.`),
    ...(setting ? [`${setting.name} was set to ${pythonText(setting.value)}, to choose who plays.`] : []),
    ...(sizing?.dealer
      ? [`${definition.name} makes its own board, so the checks chose what ${sizing.dealer.name} gave it.`]
      : []),
  ];
}

/** The first pass among the candidates, or else the first one's failure, or nothing if there are none. */
export async function bestOf<Candidate extends { version: Version }>(
  candidates: readonly Candidate[],
  judge: (candidate: Candidate) => Promise<Verdict | undefined>,
): Promise<Verdict | undefined> {
  let first: Verdict | undefined;
  for (const candidate of candidates) {
    const verdict = await judge(candidate);
    if (verdict?.status === 'pass') {
      return { ...verdict, notes: [...(verdict.notes ?? []), ...versionNotes(candidate.version)] };
    }
    first ??= verdict;
  }
  return first;
}

export function otherNameNote({ definition: { name } }: Version, usual: string): string[] {
  return name === usual ? [] : [`${name} was taken for ${usual}.`];
}
