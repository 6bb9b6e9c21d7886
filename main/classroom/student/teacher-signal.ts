import { isDeepStrictEqual } from 'node:util';
import type { Topic } from '../folder/messages';
import type { Member } from './member';

/** Several repeats, since a share may answer from its cache for ten seconds. */
const SILENT_MS = 30_000;

/**
 * What the teacher's app is saying now, on a topic that it repeats. A message that was lying in the folder may be
 * last week's, and an app that has been killed takes nothing back, so only a fresh one counts, and not for long.
 */
export class TeacherSignal<T> {
  #value: T | undefined;
  #expiry: NodeJS.Timeout | undefined;

  constructor(
    member: Member,
    topic: Topic<T>,
    private readonly changed: () => void,
    /** Hears every message, of whatever age. */
    heard?: (value: T) => void,
  ) {
    member.follow(topic, ({ data }, isFresh) => {
      heard?.(data);
      if (!isFresh) return;
      clearTimeout(this.#expiry);
      this.#expiry = setTimeout(() => this.#set(undefined), SILENT_MS).unref();
      this.#set(data);
    });
  }

  get value(): T | undefined {
    return this.#value;
  }

  #set(value: T | undefined): void {
    if (isDeepStrictEqual(value, this.#value)) return;
    this.#value = value;
    this.changed();
  }
}
