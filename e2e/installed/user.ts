import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { InstalledApp } from './installed-app';

export interface Start {
  /** By default, the build under test. */
  program?: string;
  env?: Record<string, string>;
}

/** Someone at the lab machine, with an empty home. On the sealed machine that is an ordinary account. */
export class LabUser {
  readonly home: string;
  readonly #temp: string;
  readonly #ids: { uid?: number; gid?: number } = {};
  readonly #started: ChildProcess[] = [];

  constructor(scratch: string, number: 1 | 2) {
    if (process.env.LIGHTS_ON_SEALED) {
      const id = (flag: string) => Number(execFileSync('id', [flag, `lab-user-${number}`], { encoding: 'utf8' }));
      this.#ids = { uid: id('-u'), gid: id('-g') };
    }
    this.home = this.own(join(scratch, `Élève nº ${number}`));
    this.#temp = join(scratch, 'tmp');
  }

  /** Where Linux keeps this user's work unless told otherwise. */
  get dataFolder() {
    return join(this.home, '.config/lights-on');
  }

  /** Root gets no sandbox, and nor does the archive where user namespaces are withheld, as on Ubuntu 24.04. */
  get canSandboxArchive() {
    const isRoot = (this.#ids.uid ?? process.getuid!()) === 0;
    return !isRoot && spawnSync('unshare', ['--user', '--map-root-user', 'true'], this.#ids).status === 0;
  }

  /** Makes a folder, or takes one over, as this user's. */
  own(folder: string) {
    mkdirSync(folder, { recursive: true });
    if (this.#ids.uid) chownSync(folder, this.#ids.uid, this.#ids.gid!);
    return folder;
  }

  /** Puts a file in the home folder. */
  save(name: string, content: string | Uint8Array) {
    const path = join(this.home, name);
    this.own(dirname(path));
    writeFileSync(path, content, { mode: 0o644 });
    return path;
  }

  start(args: string[], { program = process.env.LIGHTS_ON_INSTALLED!, env }: Start = {}) {
    const { DISPLAY, XAUTHORITY } = process.env;
    // Elsewhere the system, not HOME, says where data goes, and the real user's must stay out of it.
    const usual =
      process.platform === 'linux'
        ? { HOME: this.home, TMPDIR: this.#temp, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', DISPLAY, XAUTHORITY }
        : { ...process.env, LIGHTS_ON_DATA_DIR: this.dataFolder };
    const switches = program === process.env.LIGHTS_ON_PORTABLE && !this.canSandboxArchive ? ['--no-sandbox'] : [];
    const child = spawn(program, [...switches, ...args], { ...this.#ids, cwd: this.home, env: { ...usual, ...env } });
    this.#started.push(child);
    return child;
  }

  /** Runs a command to its end, with no display. */
  async run(args: string[], { input = '', ...start }: Start & { input?: string } = {}) {
    const child = this.start(args, { ...start, env: { DISPLAY: '', ...start.env } });
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status, stdout, stderr };
  }

  /** The inspector's fuse is off, so Playwright reaches the window through Chromium's own debugging port. */
  async open(args: string[] = [], start?: Start) {
    const child = this.start(['--remote-debugging-port=0', ...args], start);
    return InstalledApp.attach(child, await firstMatch(child.stderr, /ws:\/\/\S+(?=\s)/));
  }

  async logOut() {
    for (const child of this.#started.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode)) {
      child.kill('SIGKILL');
      await once(child, 'exit');
    }
  }
}

export function firstMatch(stream: Readable, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    let seen = '';
    stream.on('end', () => reject(new Error(`The program ended without printing ${pattern}:\n${seen}`)));
    stream.on('data', (chunk) => {
      const match = pattern.exec((seen += chunk));
      if (match) resolve(match[0]);
    });
  });
}
