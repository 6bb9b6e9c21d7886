// A check that a course spells out as calls with expected values.
import type { Case } from '../../shared/course/case';
import { LIMITS } from '../../shared/limits';
import { readLiteral, sameLiteral } from '../../shared/python/literal';
import { counted } from '../../shared/text/plural';
import { maskOf } from '../python/source/mask';
import type { Checker, Evidence } from './check';
import type { Ending } from './protocol';
import { endingText, oneLine } from './values';
import { bestOf, fail, pass, type Verdict } from './verdicts';
import { type Version, versionsByName } from './versions';

const namesIn = (call: string): string[] => maskOf(call).match(/(?<![.\p{L}\p{N}_])[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];

function gives(ending: Ending, expect: string): boolean {
  if (ending.kind !== 'returned' || typeof ending.value !== 'string') return false;
  const [actual, expected] = [ending.value, expect].map(readLiteral);
  return actual.kind === 'literal' && expected.kind === 'literal' && sameLiteral(actual.literal, expected.literal);
}

function wrongCase(wrong: Case, ending: Ending): Verdict {
  const [call, expected] = [oneLine(wrong.call), oneLine(wrong.expect)];
  const value = ending.kind === 'returned' ? String(ending.value) : undefined;
  const actual = value === undefined ? endingText(ending) : `returned ${oneLine(value)}`;
  return fail(`${call} should return ${expected}, but ${actual}.`, {
    mistake: value === 'None' ? 'not-returned' : undefined,
    ending,
    drawing: { kind: 'call', call, expected: `returns ${expected}`, actual },
  });
}

async function judge({ program }: Evidence, cases: readonly Case[], version: Version): Promise<Verdict> {
  const probes = cases.map(({ call }) => ({ args: [], expression: call, longest: LIMITS.caseValueLength }));
  const endings = (await program.probe(version, probes)).map(({ calls }) => calls[0].ending);
  const wrong = endings.findIndex((ending, index) => !gives(ending, cases[index].expect));
  if (wrong >= 0) return wrongCase(cases[wrong], endings[wrong]);
  return pass(`${version.definition.name} is right in ${counted(cases.length, 'case')}.`);
}

export function casesChecker(cases: readonly Case[]): Checker {
  const names = cases.flatMap(({ call }) => namesIn(call));
  return {
    about: { names },
    run(evidence) {
      const versions = versionsByName(evidence.program.loaded.definitions);
      const tried = names.map((name) => versions.get(name)).find(Boolean) ?? [];
      return bestOf(
        tried.map((version) => ({ version })),
        ({ version }) => judge(evidence, cases, version),
      );
    },
  };
}
