import { existsSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { ProtocolResponse, Session } from 'electron';
import { bundled, SCHEME } from '../system/bundle';

export const APP_ORIGIN = `${SCHEME}://app`;

/** Inline styles are allowed because the editor and the plots make their own. They cannot load anything. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Chromium's code for it. */
const FILE_NOT_FOUND = -6;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/**
 * Serves the bundled pages, and nothing else on the disk. The newer `protocol.handle` would first load Node's whole
 * `fetch` library, for its `Response`, and that is an eighth of the launch time.
 */
export function servePages(session: Session): void {
  session.protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => respond(pageAt(new URL(url))));
}

function pageAt({ host, pathname }: URL): ProtocolResponse {
  const root = bundled('renderer');
  const path = join(root, pathname);
  const type: string | undefined = CONTENT_TYPES[extname(path)];
  if (!type || host !== 'app' || !path.startsWith(root + sep) || !existsSync(path)) return { error: FILE_NOT_FOUND };
  return {
    data: readFileSync(path),
    headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY, 'X-Content-Type-Options': 'nosniff' },
  };
}
