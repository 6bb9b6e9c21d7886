import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command at a terminal that util-linux's `script` makes, and types `typed` once `prompt` is on the screen. */
export async function atTerminal(command: string[], prompt: string, typed: string, options: SpawnOptions = {}) {
  const line = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  // Wine's console does its own echo, but takes the terminal over only at its first read.
  const mode = command[0] === 'wine' ? 'raw -echo' : '';
  const flags = ['--quiet', '--return', '--command', `stty cols 200 rows 50 ${mode}; exec ${line}`, '/dev/null'];
  const terminal = spawn('script', flags, { ...options, stdio: 'pipe', timeout: 100_000 });
  let screen = '';
  terminal.stdout!.setEncoding('utf8').on('data', (text) => {
    if (!screen.includes(prompt) && (screen + text).includes(prompt)) terminal.stdin!.write(typed);
    screen += text;
  });
  const [status] = await once(terminal, 'close');
  return { status, screen };
}
