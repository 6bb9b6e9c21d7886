// A data folder on a disk that can go away, in each of the ways that real ones do.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { leftOutOn } from '../../../build/testing/left-out';
import { isTemporary } from '../data-folder';
import { emptyFolder } from './data-folder';

export const OUTAGES = [
  'pulled',
  'an empty mount point',
  'the folder renamed',
  'a file in the way',
  'back with other numbers and times',
  'EIO',
  'ESTALE',
  'EACCES',
] as const;
export type Outage = (typeof OUTAGES)[number];

export const PULLS_DURING_WRITES = leftOutOn('windows', 'Windows does not move a folder while a file in it is open.');

const CALLS = ['stat', 'readdir', 'readFile', 'writeFile', 'mkdir', 'rename', 'rm', 'access'];
const real = { ...fs };
const realPromises = { ...fs.promises };

/** A test cannot mount a disk or make one fail, so Node's answers about the paths on it are changed instead. */
export class Stick {
  readonly #root = emptyFolder();
  readonly mountPoint = join(this.#root, 'media', 'stick');
  readonly #pocket = join(this.#root, 'pocket');
  readonly dataFolder: string;
  outage: Outage | undefined;
  /** As some network and cloud drives do, and any disk whose time of birth is really that of the last change. */
  renumbersAtEveryLook = false;
  #disk = 1000;

  /** `path` is the data folder's place on the stick. */
  constructor(path = 'data') {
    this.dataFolder = join(this.mountPoint, path);
    fs.mkdirSync(this.mountPoint, { recursive: true });
    for (const name of CALLS) {
      fs[`${name}Sync`] = (path, ...rest) => this.#renumber(this.#check(path), real[`${name}Sync`](path, ...rest));
      fs.promises[name] = async (path, ...rest) =>
        this.#renumber(this.#check(path), await realPromises[name](path, ...rest));
    }
    fs.lstatSync = ((path, options) => this.#renumber(path, real.lstatSync(path, options))) as never;
    syncBuiltinESMExports();
    onTestFinished(() => this.dispose());
  }

  pull(outage: Outage) {
    this.outage = outage;
    if (outage.startsWith('E')) return;
    real.renameSync(...this.#moved);
    if (outage === 'an empty mount point') real.mkdirSync(this.mountPoint);
    if (outage === 'a file in the way') real.writeFileSync(this.mountPoint, '');
  }

  /** Throws if anything was left where the stick had been. */
  plugIn() {
    const { outage } = this;
    const [place, away] = this.#moved;
    if (outage && !outage.startsWith('E')) {
      const shadow = real.statSync(place, { throwIfNoEntry: false })?.isDirectory() && real.readdirSync(place);
      if (shadow && (outage !== 'an empty mount point' || !shadow.every(isTemporary))) {
        throw new Error(`A folder was made in place of the stick, with [${shadow}] in it.`);
      }
      real.rmSync(place, { recursive: true, force: true });
      if (outage === 'back with other numbers and times') {
        this.#disk++;
        this.outage = undefined;
        // Without a filter, Node 22 on Windows crashes on a path with an accent.
        real.cpSync(away, place, { recursive: true, filter: () => true });
        real.rmSync(away, { recursive: true });
      } else real.renameSync(away, place);
    }
    this.outage = undefined;
  }

  dispose() {
    for (const name of CALLS) [fs[`${name}Sync`], fs.promises[name]] = [real[`${name}Sync`], realPromises[name]];
    fs.lstatSync = real.lstatSync;
    syncBuiltinESMExports();
  }

  get #moved(): [string, string] {
    const isRenamed = this.outage === 'the folder renamed';
    return isRenamed ? [this.dataFolder, `${this.dataFolder}.old`] : [this.mountPoint, this.#pocket];
  }

  #check(path) {
    const code = this.outage;
    if (code?.startsWith('E') && `${path}`.startsWith(this.mountPoint)) throw Object.assign(new Error(code), { code });
    return path;
  }

  #renumber(path, answer) {
    const isMounted = this.outage === undefined || this.outage === 'the folder renamed';
    if (answer instanceof fs.Stats && isMounted && `${path}`.startsWith(this.mountPoint)) answer.dev = this.#disk;
    if (answer instanceof fs.Stats && this.renumbersAtEveryLook) answer.birthtimeMs = performance.now();
    return answer;
  }
}

/** Some turns of the event loop, in which writes get part of the way. */
export const someTurns = fc.nat(40);
export async function passTurns(turns: number) {
  for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
}
