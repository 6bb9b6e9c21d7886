import { basename, join } from 'node:path';
import { build, type InlineConfig, mergeConfig } from 'vite';
import { notePackages } from './bundle-notices';
import { filesEndingIn, ROOT } from './project';

/** Packages are bundled in, so the installed app has no node_modules to search at launch. */
function nodeBundle(input: Record<string, string>): InlineConfig {
  return {
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    publicDir: false,
    plugins: [notePackages()],
    resolve: { alias: { '@noble/hashes/scrypt.js': join(ROOT, 'main/classroom/teacher/native-scrypt.ts') } },
    ssr: { noExternal: true, external: ['electron'] },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist',
      emptyOutDir: false,
      rolldownOptions: {
        input,
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunks/[name]-[hash].cjs',
          // Vite would turn each module's `const` into `var`, which V8 must read again at every use in a hot loop.
          topLevelVar: false,
        },
      },
    },
  };
}

/** One module as the app ships it, for a benchmark. */
export async function bundleAlone(file: string, outDir: string): Promise<string> {
  await build(mergeConfig({ ...nodeBundle({ module: file }), plugins: [] }, { build: { outDir } }));
  return join(outDir, 'module.cjs');
}

const entryFor = (file: string): [string, string] => [basename(file, '.ts'), file];

/** Bundles Electron's entry, the command, and every `*.worker.ts`, `*.process.ts` and `*.preload.ts` into `dist`. */
export async function bundleMain(): Promise<void> {
  // With other entries, what they share would be split off, and a launch would spend 1 ms on each of 40 files.
  for (const name of ['entry', 'main']) await build(nodeBundle({ [name]: join(ROOT, `main/app/${name}.ts`) }));
  await build(
    nodeBundle({
      cli: join(ROOT, 'main/cli/bin.ts'),
      ...Object.fromEntries(filesEndingIn('main', '.worker.ts').map(entryFor)),
      ...Object.fromEntries(filesEndingIn('main', '.process.ts').map(entryFor)),
    }),
  );
  // A sandboxed preload cannot require a shared chunk, so each is bundled alone.
  for (const file of filesEndingIn('main', '.preload.ts')) {
    await build(nodeBundle(Object.fromEntries([entryFor(file)])));
  }
}
