import type { Views } from '../../shared/ipc/contract';
import { type Screen, SCREENS } from '../../shared/screens';
import type { Storage } from '../storage/storage';
import { resultOf } from './ipc-result';
import { broadcast } from './windows';

/** Sends each view to the windows when one starts to follow it, and again whenever it changes. */
export class ViewPublisher {
  readonly #senders = new Map<string, () => void>();
  readonly #waits = new Map<object, [Screen, string]>();

  constructor(
    private readonly storage: Storage,
    private readonly waitingChanged: () => void,
  ) {}

  /** Each screen whose saved work cannot be read, and why. The shell shows that in its place. */
  get waiting(): Partial<Record<Screen, string>> {
    return Object.fromEntries(this.#waits.values());
  }

  /**
   * Does the work of a view, a request or a file for the screen that `name` starts with. While saved work is out of
   * reach the screen waits, and `work` is tried again from its start: so it must read before it changes anything.
   * What belongs to no screen has nowhere to wait, and is refused.
   */
  async whenReachable<T>(name: string, work: () => T | Promise<T>): Promise<T> {
    const screen = SCREENS.find((screen) => screen === name.split(':')[0]);
    if (!screen) return work();
    const onWait = (why: string): void => {
      this.#waits.set(work, [screen, why]);
      this.waitingChanged();
    };
    try {
      return await this.storage.whenReachable(work, { onWait });
    } finally {
      if (this.#waits.delete(work)) this.waitingChanged();
    }
  }

  /** Gives the function to call when `read` would give something new. Calls that come together send it once. */
  provide<Name extends keyof Views>(name: Name, read: () => Views[Name]): () => void {
    let isDue = false;
    const send = async (): Promise<void> => {
      const readOnce = (): Views[Name] => {
        isDue = false;
        return read();
      };
      broadcast(name, await resultOf(() => this.whenReachable(name, readOnce)));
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
