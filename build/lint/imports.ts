import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise, type ICruiseResult, type IRegularForbiddenRuleType } from 'dependency-cruiser';
import { NODE, PACKAGES } from './layers';

const SOURCE = /^((shared|main|renderer|build)\/.*(?<!\.test\.ts)|package\.json|electron\.config\.ts)$/;
const CODE = /^(?!.*\/testing\/).*\.(ts|js|svelte)$/;

const within = (name: string): string => `^${name.replaceAll('.', '\\.')}(/|$)`;

function target(name: string): IRegularForbiddenRuleType['to'] {
  if (name === NODE) return { dependencyTypes: ['core'] };
  if (name === PACKAGES) return { couldNotResolve: true, pathNot: ['^\\.', within('electron')] };
  return { path: within(name) };
}

/** Each import that `layers` does not allow, and each circle of imports, a line each. Tests may import anything. */
export async function importProblems(
  layers: Record<string, string[]>,
  files: string[],
  read: (file: string) => string,
): Promise<string[]> {
  const allowed = Object.entries(layers).flatMap(([layer, names]) =>
    [layer, ...names].map((name) => ({ from: { path: within(layer) }, to: target(name) })),
  );
  const forbidden: IRegularForbiddenRuleType[] = [
    { name: 'circle', from: {}, to: { circular: true } },
    { name: 'testing', from: { pathNot: '^build/' }, to: { path: '/testing/' } },
  ];
  // dependency-cruiser compiles a Svelte file, which drops its imports of types. So it is given a copy of the tree in
  // which each is only its script, as TypeScript. No package is in that copy, which is how one is known.
  const copy = mkdtempSync(join(tmpdir(), 'lights-on-imports-'));
  try {
    for (const file of files.filter((file) => SOURCE.test(file))) {
      const text = CODE.test(file) ? read(file) : '{}';
      const isSvelte = file.endsWith('.svelte');
      const scripts = (): string => text.match(/(?<=<script[^\n]*>\n)[^]*?(?=<\/script>)/g)?.join('') ?? '';
      mkdirSync(dirname(join(copy, file)), { recursive: true });
      writeFileSync(join(copy, isSvelte ? `${file}.ts` : file), isSvelte ? scripts() : text);
    }
    const options = { baseDir: copy, tsPreCompilationDeps: true, validate: true, ruleSet: { allowed, forbidden } };
    const { violations } = ((await cruise(['.'], options)).output as ICruiseResult).summary;
    return violations.map(({ from, to, cycle }) =>
      (cycle
        ? `${[from, ...cycle.map(({ name }) => name)].join(' → ')} is a circle of imports.`
        : `${from} may not import ${to}: see build/lint/layers.ts.`
      ).replace(/([A-Z]\w*\.svelte)\.ts/g, '$1'),
    );
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
