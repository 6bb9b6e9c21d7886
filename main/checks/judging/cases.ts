// A check that a course spells out as calls with expected values.
import type { Case } from '../../../shared/course/case';
import { LIMITS } from '../../../shared/limits';
import { readLiteral, sameLiteral } from '../../../shared/python/literal';
import { counted } from '../../../shared/text/plural';
import { maskOf } from '../../python/source/mask';
import { bindingsOf, type Version } from '../finding/versions';
import type { Call, Ending } from '../running/protocol';
import { oneLine } from '../running/values';
import type { Checker, Evidence } from './checker';
import { bestOf, missing, pass, type Verdict, wrongCall } from './verdicts';

const NAME = /(?<![.\p{ID_Continue}])[\p{ID_Start}_]\p{ID_Continue}*/gu;

function gives(ending: Ending, expect: string): boolean {
  if (ending.kind !== 'returned' || typeof ending.value !== 'string') return false;
  const [actual, expected] = [ending.value, expect].map(readLiteral);
  return actual.kind === 'literal' && expected.kind === 'literal' && sameLiteral(actual.literal, expected.literal);
}

/** The name that a case's own expression could not find. An error inside the file has a line. */
function nameLacking({ ending }: Call): string | undefined {
  const isLacking = ending.kind === 'raised' && ending.type === 'NameError' && !ending.line;
  return isLacking ? /'(.+?)'/.exec(ending.message)?.[1] : undefined;
}

async function judge({ program }: Evidence, cases: readonly Case[], version?: Version): Promise<Verdict | undefined> {
  const bindings = version && bindingsOf(version);
  const calls = await program.probe(
    cases.map(({ call }) => ({ call, bindings, muted: true, longestRepr: 2 * LIMITS.caseValueLength })),
  );
  if (calls.length === 0) return undefined;
  const wrong = calls.findIndex(({ ending }, index) => !gives(ending, cases[index].expect));
  if (wrong < 0) return pass(`${version?.definition.name ?? 'The file'} is right in ${counted(calls.length, 'case')}.`);

  const call = calls[wrong];
  const lacking = nameLacking(call);
  if (lacking && !program.loaded.skipped.some(({ binds }) => binds.includes(lacking)))
    return missing(`There is no ${lacking}.`);
  const value = call.ending.kind === 'returned' ? String(call.ending.value) : undefined;
  return wrongCall(call, {
    should: `return ${oneLine(cases[wrong].expect)}`,
    actual: value && `returned ${oneLine(value)}`,
    mistake: value === 'None' ? 'not-returned' : undefined,
  });
}

export function casesChecker(cases: readonly Case[]): Checker {
  const names = [...new Set(cases.flatMap(({ call }) => maskOf(call).match(NAME) ?? []))];
  return {
    isAbout: (name) => names.includes(name),
    absent: 'Its calls could not be made.',
    async run(evidence) {
      const { versions, program } = evidence;
      const isEmpty = (name: string): boolean =>
        !versions.last(name) && program.loaded.definitions.some((definition) => definition.name === name);
      const empty = names.find(isEmpty);
      if (empty) return missing(`${empty} has no body yet.`);
      // The calls may use none of the file's functions, but a class or a variable of it.
      const tried = versions.of(...names.filter(versions.last)).map((version) => ({ version }));
      return tried.length > 0
        ? bestOf(tried, ({ version }) => judge(evidence, cases, version))
        : judge(evidence, cases);
    },
  };
}
