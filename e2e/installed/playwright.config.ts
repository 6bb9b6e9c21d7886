import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

const project = (name: string, more = {}) => ({ name, testMatch: `${name}{,-*}.installed.ts`, ...more });

const inOrder = { fullyParallel: false };

// Which of these can run is decided by build/tasks/test-installed.ts.
const fromCheckout = process.env.LIGHTS_ON_PORTABLE ? [project('portable', inOrder), project('npm')] : [];
const afterInstall = { dependencies: ['install'] };
const onSealedMachine = [
  project('install', { ...inOrder, teardown: 'remove' }),
  project('use', afterInstall),
  project('lab', afterInstall),
  // A policy holds for the whole machine, so nothing runs beside it.
  project('policy', { dependencies: ['use', 'lab', 'portable', 'npm'] }),
  project('remove', inOrder),
];

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/installed',
  projects: [...(process.env.LIGHTS_ON_SEALED ? onSealedMachine : [project('use')]), ...fromCheckout],
});
