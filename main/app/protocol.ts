import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import type { Session } from 'electron';
import { bundled } from '../system/bundle';
import { SCHEME } from './protocol-scheme';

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

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Serves the bundled pages, and nothing else on the disk. */
export function servePages(session: Session): void {
  const root = bundled('renderer');
  session.protocol.handle(SCHEME, async (request) => {
    const url = new URL(request.url);
    const path = join(root, url.pathname);
    const type: string | undefined = CONTENT_TYPES[extname(path)];
    const ours = url.host === 'app' && path.startsWith(root + sep);
    const body = type && ours && (await readFile(path).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(body), {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY, 'X-Content-Type-Options': 'nosniff' },
    });
  });
}
