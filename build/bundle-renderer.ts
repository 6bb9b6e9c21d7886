import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { notePackages } from './bundle-notices';
import { filesEndingIn, ROOT } from './project';

/** Bundles every `*.html` page under `renderer` into `dist/renderer`, at the same relative path. */
export async function bundleRenderer(): Promise<void> {
  await build({
    configFile: false,
    root: join(ROOT, 'renderer'),
    logLevel: 'warn',
    plugins: [svelte({ configFile: join(ROOT, 'build/svelte.config.js') }), notePackages()],
    worker: { format: 'es', plugins: () => [notePackages()] },
    build: {
      target: 'chrome146',
      outDir: join(ROOT, 'dist/renderer'),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { input: filesEndingIn('renderer', '.html'), checks: { pluginTimings: false } },
    },
  });
}
