import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { ROOT } from '../build/project';
import { hasVirtualScreens } from '../build/setup/display';

export default defineConfig({
  testDir: '.',
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  // Windows on one screen take the keyboard's focus from each other, so each worker needs a virtual one.
  workers: hasVirtualScreens() && !process.argv.includes('--headed') ? Math.min(availableParallelism(), 4) : 1,
  fullyParallel: true,
  // No test measures time; these only end a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // With no graphics card, drawing the animations doubles what a click costs. A test that wants them says so.
  use: { contextOptions: { reducedMotion: 'reduce' } },
  forbidOnly: true,
  reporter: [['list'], [join(ROOT, 'build/testing/left-out-playwright.ts')]],
});
