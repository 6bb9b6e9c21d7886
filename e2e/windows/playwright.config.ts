import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

// Run by `npm run test:windows`, which sets Wine up and builds the copy that these tests use.
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.windows.ts',
  outputDir: '../../test-results/windows',
});
