import type { Views } from '../../shared/ipc/contract';
import { resultOf } from './ipc-result';
import { broadcast } from './windows';

/** Sends each view to the windows when one starts to follow it, and again whenever it changes. */
export class ViewPublisher {
  readonly #senders = new Map<string, () => void>();

  /** Gives the function to call when `read` would give something new. Calls that come together send it once. */
  provide<Name extends keyof Views>(name: Name, read: () => Views[Name]): () => void {
    let isDue = false;
    const send = async (): Promise<void> => {
      isDue = false;
      broadcast(name, await resultOf(read));
    };
    const changed = (): void => {
      if (!isDue) queueMicrotask(send);
      isDue = true;
    };
    this.#senders.set(name, changed);
    return changed;
  }

  send(name: string): void {
    const changed = this.#senders.get(name);
    if (!changed) throw new Error(`There is no view "${name}".`);
    changed();
  }
}
