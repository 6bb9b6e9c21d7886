import { read } from 'node:fs';
import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import { ASK_FOR_SECRET, LAUNCHER_ASKS } from './launcher';

const INTERRUPTED = 130;

/** Asks for a line that is not shown as it is typed, under Node or Electron. With no terminal there is no answer. */
export async function askForSecret(prompt: string): Promise<string | undefined> {
  if (!process.env[LAUNCHER_ASKS] && !isatty(0)) return undefined;
  const line = await (process.env[LAUNCHER_ASKS] ? lineFromLauncher(prompt) : unseenLine(prompt));
  process.stderr.write('\n');
  return line;
}

export function unseenLine(prompt = ''): Promise<string> {
  // With no output, readline takes over the terminal's echo and shows nothing. Only then is it safe to ask.
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(prompt);
  return new Promise((resolve) => {
    lines.once('close', () => resolve(''));
    lines.once('line', (line) => (resolve(line), lines.close()));
    lines.once('SIGINT', () => process.exit(INTERRUPTED));
  });
}

async function lineFromLauncher(prompt: string): Promise<string> {
  process.stderr.write(prompt + ASK_FOR_SECRET);
  // Not a stream, which would read ahead, and keep the process waiting for a second line.
  const { buffer, bytesRead } = await promisify(read)(0, Buffer.alloc(16_384), 0, 16_384, null);
  return buffer.toString('utf8', 0, bytesRead).replace(/\r?\n$/, '');
}
