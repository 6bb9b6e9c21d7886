import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function packageRoot(folder: string): string {
  const found = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return found ? folder : packageRoot(dirname(folder));
}

/** The folder of package.json, whether this code runs from source, from `dist` or from an installed archive. */
export const PACKAGE_ROOT: string = packageRoot(import.meta.dirname);

/** The path of something that the build wrote to `dist`. */
export function bundled(...path: string[]): string {
  return join(PACKAGE_ROOT, 'dist', ...path);
}

/** The URL scheme under which the app's pages and the sandbox's are served from `dist`. */
export const SCHEME = 'lights-on';

/** How Windows and macOS know the app. An MSI finds the version that it replaces by it, so it never changes. */
export const APP_ID = 'org.lights-on.app';
