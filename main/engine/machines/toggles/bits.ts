// A set of up to 64 things is kept as two 32-bit words, `low` and `high`: a BigInt would allocate at every step.

/** As `onesIn` of the lights' engine, but the words are added once they are counted by nibble, which cannot overflow. */
export function bitCount(low: number, high: number): number {
  low -= (low >>> 1) & 0x55555555;
  high -= (high >>> 1) & 0x55555555;
  const nibbles =
    ((low & 0x33333333) + ((low >>> 2) & 0x33333333) + (high & 0x33333333) + ((high >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function hasBit(low: number, high: number, bit: number): boolean {
  return ((bit < 32 ? low : high) & (1 << bit)) !== 0;
}

/** The set must not be empty. */
export function lowestBit(low: number, high: number): number {
  return low !== 0 ? 31 - Math.clz32(low & -low) : 63 - Math.clz32(high & -high);
}

export const lowWord = (bit: number): number => (bit < 32 ? 1 << bit : 0);
export const highWord = (bit: number): number => (bit < 32 ? 0 : 1 << bit);

/** These two walk a set that fits in one word. */
export const firstOf = (set: number): number => 31 - Math.clz32(set & -set);
export const withoutFirst = (set: number): number => set & (set - 1);
