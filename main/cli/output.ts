import { once } from 'node:events';
import { InputError } from '../../shared/input-error';
import { causeOf, errorCode } from '../system/cause';

/** Writes a long answer no faster than it is read, so that it is never all in memory. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

/** Bad input gets its message alone. A fault of ours gets its stack too. */
export function printError(error: unknown): void {
  console.error('lights-on:', error instanceof InputError ? error.message : error);
}

/** A reader that has seen enough, such as `head`, is no fault. A full disk is: the answer did not arrive. */
export function endIfOutputFails(): void {
  process.stdout.on('error', (error) => {
    const isFault = errorCode(error) !== 'EPIPE';
    if (isFault) printError(new InputError(`Standard output cannot be written, because ${causeOf(error)}.`));
    // Last, because in Electron it returns.
    process.exit(isFault ? 1 : 0);
  });
}
