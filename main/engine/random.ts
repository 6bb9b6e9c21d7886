import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Board, Size } from '../../shared/board/board';

/** A seeded stream of random numbers. Whatever needs chance is given one, so that any run can be repeated. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number;
  /** 32 random bits. */
  word(): number;
}

/** The Mersenne Twister, because neighbouring seeds (1, 2, 3: what people type) start it in unrelated states. */
export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  return { below: (bound) => uniformInt(generator, 0, bound - 1), word: () => generator.next() >>> 0 };
}

/** The lab's `randBL`: a fair coin for each light. People write seeds down, so a seed's board must never change. */
export function randomBoard({ width, height }: Size, random: Random): Board {
  return { width, height, lights: new Uint8Array(width * height).map(() => random.word() >>> 31) };
}
