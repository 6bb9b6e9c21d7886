import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { notePackages } from './bundle-notices';
import { filesEndingIn, ROOT } from './project';

/** Bundles every `*.html` page under `renderer` into `dist/renderer`, at the same relative path. */
export async function bundleRenderer(): Promise<void> {
  for (const page of filesEndingIn('renderer', '.html')) await bundlePage(page);
}

/** A page is bundled alone, so that it starts from one script and one style sheet: each request costs launch time. */
async function bundlePage(page: string): Promise<void> {
  await build({
    configFile: false,
    root: join(ROOT, 'renderer'),
    logLevel: 'warn',
    plugins: [svelte({ configFile: join(ROOT, 'build/svelte.config.js') }), notePackages()],
    worker: { format: 'es', plugins: () => [notePackages()] },
    build: {
      target: 'chrome146',
      outDir: join(ROOT, 'dist/renderer'),
      emptyOutDir: false,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: {
        input: page,
        checks: { pluginTimings: false },
      },
    },
  });
}
