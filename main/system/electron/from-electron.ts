import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };

export const ELECTRON_VERSION: string = manifest.devDependencies.electron;

const npm = (command: string, cwd: string): SpawnSyncReturns<string> =>
  spawnSync(`npm ${command}`, { cwd, encoding: 'utf8', shell: true });

/**
 * Electron's installer knows nothing of npm's settings, and ignores even HTTPS_PROXY unless told otherwise. Behind a
 * school's proxy, whatever lets npm through must let it through too.
 */
export function downloadEnvironment(folder: string): NodeJS.ProcessEnv {
  const { env } = process;
  const setting = (name: string): string | undefined => {
    // npm hands its settings to its scripts, and refuses to print one that holds a password.
    const value = env[`npm_config_${name.replace('-', '_')}`] ?? npm(`config get ${name}`, folder).stdout?.trim();
    return ['', 'null', 'false', 'undefined'].includes(value) ? undefined : value;
  };
  const proxy =
    env.https_proxy ||
    env.HTTPS_PROXY ||
    setting('https-proxy') ||
    setting('proxy') ||
    env.http_proxy ||
    env.HTTP_PROXY;
  const certificates = env.NODE_EXTRA_CA_CERTS || setting('cafile');
  return {
    ...env,
    ...(certificates && { NODE_EXTRA_CA_CERTS: certificates }),
    ...(proxy && {
      ELECTRON_GET_USE_PROXY: '1',
      HTTPS_PROXY: proxy,
      HTTP_PROXY: env.http_proxy || env.HTTP_PROXY || proxy,
      NO_PROXY: env.no_proxy || env.NO_PROXY || setting('noproxy') || '',
    }),
  };
}

/**
 * Runs the `electron` package's installer, which checks its download and honours ELECTRON_MIRROR. It unpacks beside
 * itself, where a global install may not write, so the package is fetched afresh into `scratch`.
 */
export function fetchFromElectron(scratch: string): string {
  const flags = '--prefix=. --global=false --ignore-scripts --no-audit --no-fund --loglevel=error';
  const installed = npm(`install electron@${ELECTRON_VERSION} ${flags}`, scratch);
  if (installed.status !== 0) throw new Error(installed.stderr.trim());

  const folder = join(scratch, 'node_modules/electron');
  const options = { cwd: scratch, encoding: 'utf8', env: downloadEnvironment(scratch) } as const;
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], options);
  if (status !== 0) throw new Error(/^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim());
  return join(folder, 'dist');
}
