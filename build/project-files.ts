import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

/** What .gitignore names, and tools' own folders. Git is not asked, because a downloaded zip is a checkout too. */
const NOT_SOURCE = ['node_modules', 'dist', 'release', 'test-results', '.git', '.cache'];

/** Every file that the project is made of, from its root and with forward slashes. */
export function projectFiles(folder = ''): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.includes(name))
    .flatMap((entry) => (entry.isDirectory() ? projectFiles(`${folder}${entry.name}/`) : [folder + entry.name]));
}
