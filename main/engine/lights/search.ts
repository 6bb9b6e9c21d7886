import type { Bits } from './bits';

/** One of several threads that divide a search between them. */
export interface Share {
  index: number;
  of: number;
}

export interface SearchStep {
  /** The lightest solution of this step. */
  found: Bits;
  /** The share of the whole search that is done. */
  done: number;
}

/** A search in short steps, so that its caller can watch the clock. If it ends, its share held nothing lighter. */
export type Search = Generator<SearchStep, void>;
