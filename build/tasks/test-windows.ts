// `npm run test:windows [-- VITEST ARGUMENTS]`: builds a clean copy and tests it, under Windows' Node in Wine.
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { playwright, runOrExit } from '../setup/commands';
import { cleanCopy, prepareWine } from '../wine/set-up';
import { runOnWindows, WINDOWS_NODE, windowsPath } from '../wine/wine';

if (process.platform !== 'linux' || process.arch !== 'x64') {
  throw new InputError('This runs Wine, on Linux x64. On Windows itself, run `npm test`.');
}

async function step<Result>(name: string, work: () => Result): Promise<Awaited<Result>> {
  console.log(`\n== Windows: ${name} ==`);
  const start = performance.now();
  const result = await work();
  console.log(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
  return result;
}

async function runInCopy(...command: string[]): Promise<void> {
  const { status, stdout, stderr } = await runOnWindows(command, { cwd: copy });
  await new Promise((resolve) => process.stdout.write(stdout + stderr, resolve));
  if (status !== 0) process.exit(status ?? 1);
}

const copy = await step('set-up', () => (prepareWine(), cleanCopy()));
const npm = windowsPath(join(WINDOWS_NODE, '../node_modules/npm/bin/npm-cli.js'));
const chosen = process.argv.slice(2);
// The long tests only calculate, or need Electron.
const tests = chosen.length > 0 ? chosen : ['--tagsFilter=!long'];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'build/vitest.config.ts', ...tests];
await step('build', () => runInCopy(WINDOWS_NODE, npm, 'run', '--silent', 'build'));
await step('unit tests', () => runInCopy(WINDOWS_NODE, ...vitest));
process.env.LIGHTS_ON_WINDOWS_COPY = copy;
if (chosen.length === 0) await step('commands and packaging', () => runOrExit(playwright('e2e/windows')));
