// npm runs this before `npm pack`, and when it installs from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { name } from '../../package.json';
import { ROOT } from '../project';

/**
 * For `npm install --global GIT_URL`, npm prepares a temporary clone with a second npm. That one inherits --global,
 * and puts a link to the clone where the package belongs. The package would be unpacked through it, and be deleted
 * with the clone.
 */
function replaceLinkToTemporaryClone(): void {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!preparingClone || !prefix) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await import('../bundle');
replaceLinkToTemporaryClone();
