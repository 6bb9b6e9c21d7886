// Why a person should look before trusting the score.
import type { Check } from '../../../shared/course/course';
import { counted } from '../../../shared/text/plural';
import type { Verdict } from '../judging/verdicts';
import type { Ending, Skipped } from '../running/protocol';
import type { StudentProgram } from '../running/student-program';
import { endingText } from '../running/values';
import { isSyntaxError, skippedText } from './causes';
import { fewOf } from './notes';

const AS_IT_IS = 'Python cannot run the file as it is';

export function syntaxErrors({ loaded }: StudentProgram): string[] {
  const errors = loaded.skipped.filter(({ ending }) => isSyntaxError(ending));
  return fewOf(
    errors.map((error) => `${skippedText(error)} ${AS_IT_IS}.`),
    'lines have syntax errors.',
  );
}

function stoppedText(skipped: Skipped): string[] {
  const { line, ending } = skipped;
  if (ending.kind === 'endless') return [`Line ${line} never finishes, so ${AS_IT_IS}.`];
  if (ending.kind !== 'raised' || isSyntaxError(ending)) return [];
  const isImport = /^(ModuleNotFound|Import)Error$/.test(ending.type);
  return [
    isImport
      ? `The import on line ${line} failed: it ${endingText(ending)}. What needs it could not be checked.`
      : `Line ${line} ${endingText(ending)}, so ${AS_IT_IS}.`,
  ];
}

export function loadingConcerns({ prepared, loaded, loadFailure }: StudentProgram): string[] {
  const { wasIndented, oddSpaceLine, transcripts } = prepared;
  return [
    wasIndented && `The whole file is indented, so ${AS_IT_IS}. It was checked with the lines moved left.`,
    oddSpaceLine && `Line ${oddSpaceLine} has a space that is not an ordinary one, as pasted code may, so ${AS_IT_IS}.`,
    transcripts[0] === 1 && 'This is a saved shell session, such as IDLE’s. Only the definitions in it were checked.',
    transcripts[0] > 1 && `A shell session is pasted at line ${transcripts[0]}, so ${AS_IT_IS}.`,
    ...fewOf(loaded.skipped.flatMap(stoppedText), 'statements did not run.'),
    loadFailure && `Loading the file ${endingText(loadFailure)}. Only its definitions were used.`,
    !loadFailure &&
      loaded.leftOutFrom &&
      `The file is too much to load whole. From line ${loaded.leftOutFrom} on, some of it was left out.`,
  ].filter((concern) => typeof concern === 'string');
}

const isLimit = (ending: Ending): boolean =>
  ending.kind === 'endless' ||
  ending.kind === 'unfinished' ||
  (ending.kind === 'raised' && /^(Memory|System)Error$/.test(ending.type));

/** One error that cost several checks, or a limit that cost any. */
export function costlyErrors(checks: readonly Check[], verdicts: Record<string, Verdict>): string[] {
  const costs = new Map<string, { ending: Ending; line?: number; labels: string[] }>();
  for (const { id, label } of checks) {
    const { status, ending, line } = verdicts[id];
    if (status !== 'fail' || !ending || !(ending.kind === 'raised' || isLimit(ending))) continue;
    const key = `${ending.kind === 'raised' ? ending.type : ending.kind} ${line}`;
    costs.set(key, { ending, line, labels: [...(costs.get(key)?.labels ?? []), label] });
  }
  return [...costs.values()].flatMap(({ ending, line, labels }) => {
    const cost = `cost ${counted(labels.length, 'check')}: ${labels.join(', ')}.`;
    const place = line ? ` at line ${line}` : '';
    if (isLimit(ending)) return [`A call ${endingText(ending)}, and was stopped by a limit${place}. That ${cost}`];
    return labels.length > 1 && ending.kind === 'raised' ? [`One ${ending.type}${place} ${cost}`] : [];
  });
}
