// Windows refuses to replace, move or delete a file while another program has it open. A virus scanner or a sync client
// lets go within moments. Excel does not, and then the person is told: see `causeOf`.
import { renameSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../shared/input-error';
import { causeOf, mayBeHeld } from './cause';

const PAUSE_MS = 50;
/** Elsewhere only a network share holds files, and waiting would mostly delay the news of a lack of permission. */
export const HELD_WAIT_MS: number = process.platform === 'win32' ? 3000 : 400;
/** A scanner reads every new program from end to end, and Electron is 300 MB. */
const WAIT_FOR_PROGRAMS_MS = 60_000;

/** Does something to a file, and tries again for a few seconds while another program may be holding it. */
export async function whenFree<Result>(action: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + HELD_WAIT_MS;
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!mayBeHeld(error) || performance.now() > deadline) throw error;
      await pause(PAUSE_MS);
    }
  }
}

/** Waits until a file, if there is one, could be replaced. Renaming it to its own name asks that, and changes nothing. */
export async function untilFree(path: string): Promise<void> {
  await whenFree(() => rename(path, path)).catch((error: unknown) => {
    if (mayBeHeld(error)) throw error;
  });
}

/** Moves a folder of newly unpacked programs. It blocks, so it is for set-up only. */
export function renameWhenFreeSync(from: string, to: string, waitMs = WAIT_FOR_PROGRAMS_MS): void {
  const deadline = performance.now() + waitMs;
  for (;;) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!mayBeHeld(error) || performance.now() > deadline) {
        throw new InputError(`${from} cannot be moved to ${to}, because ${causeOf(error)}.`);
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
