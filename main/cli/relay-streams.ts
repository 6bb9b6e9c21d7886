// On Windows, Electron is a program with windows, and makes a poor console program: see build/windows/lights-on.c,
// which does for the packages what this does for a checkout and an npm install.
import { type ChildProcess, spawn } from 'node:child_process';
import { isatty } from 'node:tty';
import { ASK_FOR_SECRET, LAUNCHER_ASKS } from './launcher';
import { unseenLine } from './secret';

/** Starts Electron behind pipes, and passes on all but the blank line that it prints first. */
export function spawnRelayed(executable: string, args: string[], env: NodeJS.ProcessEnv): ChildProcess {
  const [atTerminal, readsInput] = [isatty(0), args.includes('-')];
  const asks = atTerminal && !readsInput;
  const child = spawn(executable, args, {
    stdio: [atTerminal ? 'pipe' : 'inherit', 'pipe', 'pipe'],
    env: { ...env, [LAUNCHER_ASKS]: asks ? '1' : undefined },
  });
  const { stdin, stdout, stderr } = child;
  // It may have ended before it read what was typed.
  stdin?.on('error', () => undefined);
  if (stdin && readsInput) {
    process.stdin.pipe(stdin);
    child.once('exit', () => process.stdin.destroy());
  }

  stdout?.once('data', (first: Buffer) => {
    process.stdout.write(first.subarray(/^(\r?\n)?/.exec(first.toString('latin1', 0, 2))?.[0].length));
    stdout.pipe(process.stdout);
  });
  stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (asks && text.endsWith(ASK_FOR_SECRET)) {
      void unseenLine(text.slice(0, -1)).then((line) => stdin?.write(`${line}\n`));
    } else process.stderr.write(text);
  });
  return child;
}
