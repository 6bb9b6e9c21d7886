// Electron's entry. It is a file apart because only a script that is loaded after it can use the compile cache.
import * as modules from 'node:module';
import { join } from 'node:path';
import { privateTempFolder } from './private-temp-folder';

/** Electron's Node has this. The types here are those of Node 20, on which the commands also run. */
const { enableCompileCache } = modules as unknown as { enableCompileCache(folder: string): void };

try {
  // The portable .exe unpacks to a new folder at each launch, so its cache would only grow.
  if (!process.env.PORTABLE_EXECUTABLE_DIR) enableCompileCache(join(privateTempFolder(), 'compiled'));
} catch {
  // With no usable temporary folder, each launch compiles afresh.
}
modules.createRequire(import.meta.url)('./main.cjs');
