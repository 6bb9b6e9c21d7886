// `node build/run.js SCRIPT [ARGUMENTS]` runs one of the project's TypeScript scripts, on a fresh clone too.
// This file and those it imports are JavaScript because they run before any package is installed.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nodeVersionProblem } from '../main/system/node-version.js';
import { ensurePackages } from './setup/packages.js';

const problem = nodeVersionProblem();
if (problem) {
  console.error(problem);
  process.exit(1);
}

ensurePackages();
const { register } = await import('tsx/esm/api');
register();

// The script sees the arguments that it would see had it been run directly.
process.argv.splice(1, 2, resolve(process.argv[2]));
try {
  await import(pathToFileURL(process.argv[1]).href);
} catch (error) {
  if (error.name !== 'InputError') throw error;
  console.error(error.message);
  process.exit(1);
}
