import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleMain } from './bundle-main';
import { writeNotices } from './bundle-notices';
import { bundlePython } from './bundle-python';
import { bundleRenderer } from './bundle-renderer';
import { ROOT } from './project';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await bundleMain();
await bundleRenderer();
await bundlePython();
chmodSync(join(ROOT, 'dist/cli.cjs'), 0o755);
copyFileSync(join(ROOT, 'build/icons/256x256.png'), join(ROOT, 'dist/icon.png'));
writeNotices();
