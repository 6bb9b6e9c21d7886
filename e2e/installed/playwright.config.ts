import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

const project = (name: string, more = {}) => ({ name, testMatch: `${name}{,-*}.installed.ts`, ...more });

// Which of these can run is decided by build/tasks/test-installed.ts.
const fromCheckout = process.env.LIGHTS_ON_PORTABLE ? [project('portable'), project('npm')] : [];
const afterInstall = { dependencies: ['install'] };
const onSealedMachine = [
  project('install', { teardown: 'remove' }),
  project('use', afterInstall),
  project('lab', afterInstall),
  project('remove'),
];

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/installed',
  projects: [...(process.env.LIGHTS_ON_SEALED ? onSealedMachine : [project('use')]), ...fromCheckout],
});
