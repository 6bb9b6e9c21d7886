// A test that cannot run somewhere says so after its name, in Vitest and Playwright alike:
//   test('a signal ends it', leftOutOn('windows', 'Windows has no signals.'), () => ...)

/** `windows` includes Wine. */
export type System = 'linux' | 'macos' | 'windows' | 'wine';

const IS_HERE: Record<System, boolean> = {
  linux: process.platform === 'linux',
  macos: process.platform === 'darwin',
  windows: process.platform === 'win32',
  wine: process.platform === 'win32' && process.env.LIGHTS_ON_WINE === '1',
};

export const isHere = (system: System) => IS_HERE[system];

/** Vitest reads `skip` and `meta`, and Playwright `annotation`. */
export function leftOutIf(condition: boolean, reason: string) {
  return condition ? { skip: true, meta: { leftOut: reason }, annotation: { type: 'skip', description: reason } } : {};
}

export function leftOutOn(system: System, reason: string) {
  return leftOutIf(isHere(system), reason);
}

export const MAKES_LINKS = leftOutOn('windows', 'Windows lets only administrators make links.');
/** A link to a folder, which `symlink` makes for any user of Windows if it is given the type `junction`. */
export const MAKES_JUNCTIONS = leftOutOn('wine', 'Wine cannot make junctions.');

export function printLeftOut(tests: { name: string; reason: string }[]) {
  console.log(`Tests left out on this system: ${tests.length}`);
  for (const reason of new Set(tests.map((test) => test.reason))) {
    console.log(`  ${reason}`);
    for (const test of tests) if (test.reason === reason) console.log(`    ${test.name}`);
  }
}
