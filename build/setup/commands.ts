import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { ROOT } from '../project';

/** Runs a command in the project's folder, and ends this process with its status if it fails. */
export function runOrExit([program, ...args]: string[]): void {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** The command for one of package.json's scripts. It names npm's own file, because on Windows `npm` needs a shell. */
export function npmScript(name: string): string[] {
  const npm = process.env.npm_execpath;
  return [...(npm ? [process.execPath, npm] : ['npm']), 'run', '--silent', name];
}

/** The command for one of the project's TypeScript files. */
export function script(file: string, ...args: string[]): string[] {
  return [process.execPath, '--import', 'tsx', file, ...args];
}

/** The command for the Playwright tests that have their configuration in `folder`. */
export function playwright(folder: string, ...args: string[]): string[] {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  return [process.execPath, cli, 'test', '--config', `${folder}/playwright.config.ts`, ...args];
}
