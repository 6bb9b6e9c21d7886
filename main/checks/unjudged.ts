import type { CheckResult, Unjudged } from '../../shared/checks/report';
import type { ContentKind } from '../system/file-kind';
import type { Loaded } from './protocol';
import { ROLES } from './roles';

const FOR_A_PERSON = 'The checks cannot judge it, so a person has to.';

/** A file that is not worth starting Python for. */
export function noProgram(kind: ContentKind): Unjudged | undefined {
  if (kind === 'empty') return { kind, message: 'This file is empty.' };
  return kind === 'text' ? undefined : { kind: 'not-python', message: `This is not a Python file. ${FOR_A_PERSON}` };
}

/** Says so if the file answers some other assignment, which a low score would misdescribe. */
export function otherKind(
  { definitions, imports, skipped }: Loaded,
  checks: Record<string, CheckResult | undefined>,
): Unjudged | undefined {
  const names = [...definitions.map(({ name }) => name), ...skipped.flatMap(({ defines }) => defines ?? [])];
  const playsOurGame = checks.game1d?.status === 'pass';
  if (imports.includes('csgrid') || (imports.includes('turtle') && !imports.includes('csplot') && !playsOurGame)) {
    return {
      kind: 'turtle',
      message: `This file follows the turtle lab, which draws with turtle and csgrid. ${FOR_A_PERSON}`,
    };
  }
  if (names.some((name) => /^mutate/i.test(name)) && !names.some(ROLES.runGenerations)) {
    return {
      kind: 'mutate',
      message: `This file follows the mutate lab, where evolve is the game loop. ${FOR_A_PERSON}`,
    };
  }
  const isOurs =
    imports.includes('csplot') ||
    names.some((name) => /evolve|setnew/i.test(name) || Object.values(ROLES).some((role) => role(name)));
  if (isOurs || Object.values(checks).some((result) => result?.status !== 'missing')) return undefined;
  if (
    names.length + imports.length === 0 &&
    skipped.some(({ ending }) => ending.kind === 'raised' && ending.type === 'SyntaxError')
  ) {
    return { kind: 'not-python', message: `This file does not read as Python. ${FOR_A_PERSON}` };
  }
  return { kind: 'other-program', message: `This file has nothing of the Lights On lab in it. ${FOR_A_PERSON}` };
}
