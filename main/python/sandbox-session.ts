import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { session, type Session } from 'electron';
import { bundled, SCHEME } from '../system/bundle';

// The app registers this scheme's privileges at launch. The host makes the sandbox an origin of its own.
const ORIGIN = `${SCHEME}://sandbox`;
export const SANDBOX_PAGE = `${ORIGIN}/sandbox/index.html`;

const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'";
const SERVED = /^\/(sandbox\/index\.html|assets\/[\w-]+\.js|python\/\w+(\.\w+)+)$/;
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.wasm': 'application/wasm',
};

async function serve({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  const path = pathname.startsWith('/python/') ? bundled(pathname) : bundled('renderer', pathname);
  const body = SERVED.test(pathname) ? await readFile(path).catch(() => undefined) : undefined;
  return new Response(body, {
    status: body ? 200 : 404,
    headers: {
      'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
    },
  });
}

let made: Session | undefined;

/**
 * A session kept in memory, apart from the app's, that can load the sandbox's own files and nothing else.
 * Permissions, downloads, navigation and new windows are refused for every session, by main/app/security.ts.
 */
export function sandboxSession(): Session {
  if (made) return made;
  made = session.fromPartition('python-sandbox', { cache: false });
  made.protocol.handle(SCHEME, serve);
  made.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !url.startsWith(`${ORIGIN}/`) }));
  return made;
}
