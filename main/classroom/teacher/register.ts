import { codeOf } from '../../../shared/classroom/names';
import type { TaughtView } from '../../../shared/ipc/classroom';
import { JOINED } from '../topics';
import type { OpenedClass } from './opened-class';

/** Counts the profiles that have joined an opened class, and those that have handed in. */
export class Register {
  readonly #joined = new Set<string>();
  readonly #handedIn = new Set<string>();

  constructor(
    readonly opened: OpenedClass,
    changed: () => void,
  ) {
    opened.exchange.on('change', changed);
    opened.follow(JOINED, ({ from }) => (this.#joined.add(from.id), changed()));
    opened.followHandIns(({ from }) => (this.#joined.add(from.id), this.#handedIn.add(from.id), changed()));
  }

  get view(): TaughtView {
    const { info, folder, exchange } = this.opened;
    const counts = { joined: this.#joined.size, handedIn: this.#handedIn.size };
    return { title: info.title, code: codeOf(info.id), folder, trouble: exchange.trouble, ...counts };
  }
}
