import { TICKS } from '../topics';
import type { OpenedClass } from './opened-class';

/**
 * The teacher's own tick for each student. Ticks are kept in the folder, so that they outlast the app and show on a
 * second machine. Each is a count of switches, and the higher count stands, so messages may come in any order.
 */
export class Ticks {
  readonly #switches = new Map<string, number>();

  constructor(
    private readonly opened: OpenedClass,
    private readonly changed: () => void,
  ) {
    opened.followKept(TICKS, ({ data }) => {
      for (const [id, count] of Object.entries(data)) this.#switches.set(id, Math.max(count, this.#countOf(id)));
      if ([...this.#switches].some(([id, count]) => count !== data[id])) this.#keep();
      changed();
    });
  }

  has(id: string): boolean {
    return this.#countOf(id) % 2 === 1;
  }

  set(id: string, isTicked: boolean): void {
    if (this.has(id) === isTicked) return;
    this.#switches.set(id, this.#countOf(id) + 1);
    this.#keep();
    this.changed();
  }

  #countOf(id: string): number {
    return this.#switches.get(id) ?? 0;
  }

  #keep(): void {
    this.opened.keep(TICKS, Object.fromEntries(this.#switches));
  }
}
