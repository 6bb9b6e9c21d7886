import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests of workers and commands run the bundle in `dist`, so `npm run build` comes first.
export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['{shared,main,renderer,build}/**/*.test.ts'],
    setupFiles: ['build/testing/seed-properties.ts'],
    // No test measures time; this only ends a hang.
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
