import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin } from 'vite';
import { notePackages } from './bundle-notices';
import { filesEndingIn, ROOT } from './project';

/** Bundles every `*.html` page under `renderer` into `dist/renderer`, at the same relative path. */
export async function bundleRenderer(): Promise<void> {
  for (const page of filesEndingIn('renderer', '.html')) await bundlePage(page);
}

/**
 * V8 caches only what it has compiled when a script ends, which is before a page has drawn anything. This hint makes
 * that every function. It must be the script's first line, so it is added after Vite's own additions.
 */
function compileAtOnce(): Plugin {
  return {
    name: 'compile-at-once',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const output of Object.values(bundle)) {
          if (output.type === 'chunk' && output.isEntry) output.code = `//# allFunctionsCalledOnLoad\n${output.code}`;
        }
      },
    },
  };
}

/** A page is bundled alone, so that it starts from one script and one style sheet: each request costs launch time. */
async function bundlePage(page: string): Promise<void> {
  await build({
    configFile: false,
    root: join(ROOT, 'renderer'),
    logLevel: 'warn',
    plugins: [svelte({ configFile: join(ROOT, 'build/svelte.config.js') }), notePackages(), compileAtOnce()],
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
