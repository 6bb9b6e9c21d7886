/** What more files than this hold is usual in the class, and is evidence of nothing. */
export const mostHolders = (files: number, share = 1 / 4): number => Math.max(3, files * share);

interface Options<Trait> {
  /** Traits that came with the course. */
  given?: ReadonlySet<Trait>;
  /** The share of the class past which a trait is usual. */
  usualShare?: number;
}

/** Which files hold each trait of some kind, such as a fingerprint or a mistake, and so how much sharing it means. */
export class Rarity<Trait> {
  readonly #holders = new Map<Trait, number[]>();
  /** The rare ones of each file. */
  readonly #traits: Set<Trait>[];

  constructor(files: Iterable<Trait>[], { given, usualShare }: Options<Trait> = {}) {
    const all = files.map((traits) => [...new Set(traits)].filter((trait) => !given?.has(trait)));
    all.forEach((traits, file) => {
      for (const trait of traits) {
        const holders = this.#holders.get(trait) ?? [];
        holders.push(file);
        this.#holders.set(trait, holders);
      }
    });
    const most = mostHolders(files.length, usualShare);
    this.#traits = all.map((traits) => new Set(traits.filter((trait) => this.holdersOf(trait) <= most)));
  }

  holdersOf(trait: Trait): number {
    return this.#holders.get(trait)?.length ?? 0;
  }

  /** The weight of all that is rare in a file. */
  weightIn(file: number): number {
    return this.weightOf([...this.#traits[file]]);
  }

  weightOf(traits: Trait[]): number {
    return traits.reduce((sum, trait) => sum + this.#weight(trait), 0);
  }

  /** The rare traits that two files have in common. */
  sharedBy(file: number, other: number): Trait[] {
    return [...this.#traits[file]].filter((trait) => this.#traits[other].has(trait));
  }

  /** The weight that a file shares with each file. Only the holders of its rare traits are visited. */
  sharedWithEach(file: number): Float64Array {
    const shared = new Float64Array(this.#traits.length);
    for (const trait of this.#traits[file]) {
      const weight = this.#weight(trait);
      for (const other of this.#holders.get(trait) ?? []) shared[other] += weight;
    }
    return shared;
  }

  /** 1 for a trait that no third file has. It falls with the logarithm of the number that do. */
  #weight(trait: Trait): number {
    return 1 - Math.log(Math.max(1, this.holdersOf(trait) - 1)) / Math.log(this.#traits.length + 2);
  }
}
