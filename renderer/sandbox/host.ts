import type { Meter } from '../../shared/python/meter';
import type { Happening } from '../../shared/python/sandbox-messages';
import type { FromWorker, WorkerLink } from './worker-link';

const LONGEST_HAPPENING = 200_000;

/** All that Python is given. Students' code can call it too, so it must be harmless whatever it is passed. */
export interface Host {
  budget(allowed?: number): number;
  write(text: unknown): void;
  show(json: unknown): void;
  emit(json: unknown): void;
  /** Emits a question, and blocks until it is answered. Gives nothing if the program is stopped first. */
  ask(json: unknown): string | undefined;
  /** False if the program is stopped first. */
  sleep(seconds: number): boolean;
}

export function makeHost(link: WorkerLink, meter: Meter, post: (message: FromWorker) => void): Host {
  const tell = (kind: Happening['kind'], text: unknown): void => {
    if (typeof text !== 'string' || text.length > LONGEST_HAPPENING) return;
    link.awaitRoomFor(text.length);
    post({ kind, text });
  };
  return {
    budget: (allowed) => meter.budget(allowed),
    write: (text) => tell('write', text),
    show: (json) => tell('show', json),
    emit: (json) => tell('event', json),
    ask(json) {
      tell('event', json);
      return link.awaitAnswer();
    },
    sleep: (seconds) => link.sleep(seconds * 1000),
  };
}
