import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests of workers and commands run the bundle in `dist`, so `npm run build` comes first.
export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['{shared,main,renderer,build}/**/*.test.ts'],
    tags: [{ name: 'long' }],
    setupFiles: ['build/testing/seed-properties.ts'],
    // No test measures time; these only end a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', './build/testing/left-out-vitest.ts'],
    isolate: false,
    maxWorkers: '100%',
  },
});
