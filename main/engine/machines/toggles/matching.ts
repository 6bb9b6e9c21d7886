// Covers every choice of `size` free buttons without trying each, by meeting in the middle. Two facts make it complete.
//
// 1. Slide a window of half of the free buttons from one end to the other. The number of chosen buttons inside it
//    changes by at most one a step, so at some step it is half of them, rounded down.
// 2. A shorter solution presses at most `count - size - 1` pivots. Cut the pivots into one block more than that, and
//    some block has no press. There, the choice inside the window and the choice outside it must match exactly.
import { bitCount, highWord, lowWord } from './bits';
import { choose } from './choose';
import type { Elimination } from './elimination';
import type { Shortest } from './shortest';

const LONGEST_LIST = 2 ** 22;
/** A look-up in a large table, in steps of the plain search. */
const LOOK_UP_COST = 5;

/** The pivots toggled by each choice of `size` of the free buttons at `places`, in dictionary order. */
interface Sums {
  places: number[];
  size: number;
  low: Int32Array;
  high: Int32Array;
}

/** About how many steps `matchChoices` would take. */
export function matchingCost({ freeCount, pivotCount }: Elimination, size: number, count: number): number {
  const half = freeCount >> 1;
  const inside = choose(half, size >> 1);
  const outside = choose(freeCount - half, size - (size >> 1));
  const blocks = count - size;
  if (size < 2 || outside > LONGEST_LIST || blocks > pivotCount) return Infinity;
  const matches = (inside * outside) / 2 ** (pivotCount / blocks);
  return (half + 1) * blocks * (LOOK_UP_COST * (inside + outside) + 2 * matches);
}

export function matchChoices(form: Elimination, size: number, shortest: Shortest): void {
  const places = Array.from({ length: form.freeCount }, (_, place) => place);
  const half = places.length >> 1;
  const inside = emptySums(half, size >> 1);
  const outside = emptySums(places.length - half, size - inside.size);
  const table = new MatchTable(inside.low.length);
  for (let start = 0; start <= half; start++) {
    fill(inside, form, places.slice(start, start + half), form.goalLow, form.goalHigh);
    fill(outside, form, places.toSpliced(start, half), 0, 0);
    const blocks = shortest.count - size;
    for (let block = 0; block < blocks; block++) {
      table.index(inside, form.pivotCount, block, blocks);
      table.match(form, inside, outside, shortest);
    }
  }
}

/** Lists of sums, chained by what they do to one block of pivots. */
class MatchTable {
  private readonly shift: number;
  private readonly first: Int32Array;
  private readonly next: Int32Array;
  private maskLow = 0;
  private maskHigh = 0;

  constructor(entries: number) {
    this.shift = Math.clz32(entries) - 1;
    this.first = new Int32Array(2 ** (32 - this.shift));
    this.next = new Int32Array(entries);
  }

  index({ low, high }: Sums, pivotCount: number, block: number, blocks: number): void {
    this.maskLow = this.maskHigh = 0;
    for (let pivot = block; pivot < pivotCount; pivot += blocks) {
      this.maskLow |= lowWord(pivot);
      this.maskHigh |= highWord(pivot);
    }
    this.first.fill(-1);
    for (let entry = 0; entry < low.length; entry++) {
      const slot = this.slotOf(low[entry], high[entry]);
      this.next[entry] = this.first[slot];
      this.first[slot] = entry;
    }
  }

  match(form: Elimination, inside: Sums, outside: Sums, shortest: Shortest): void {
    const { first, next } = this;
    const size = inside.size + outside.size;
    for (let probe = 0; probe < outside.low.length; probe++) {
      const low = outside.low[probe];
      const high = outside.high[probe];
      let steps = 4 * LOOK_UP_COST;
      for (let entry = first[this.slotOf(low, high)]; entry >= 0; entry = next[entry], steps += 4) {
        const count = size + bitCount(low ^ inside.low[entry], high ^ inside.high[entry]);
        if (count >= shortest.count) continue;
        const chosen = [...choiceAt(inside, entry), ...choiceAt(outside, probe)];
        shortest.improve(count, form.pressesWith(chosen, shortest.machine));
      }
      shortest.effort.spend(steps);
    }
  }

  private slotOf(low: number, high: number): number {
    const mixed = Math.imul(low & this.maskLow, 0x9e3779b1) ^ Math.imul(high & this.maskHigh, 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> this.shift;
  }
}

function emptySums(count: number, size: number): Sums {
  const length = choose(count, size);
  return { places: [], size, low: new Int32Array(length), high: new Int32Array(length) };
}

function fill(sums: Sums, form: Elimination, places: number[], startLow: number, startHigh: number): void {
  sums.places = places;
  let length = 0;
  const extend = (from: number, missing: number, low: number, high: number): void => {
    for (let at = from; at <= places.length - missing; at++) {
      const nextLow = low ^ form.standInsLow[places[at]];
      const nextHigh = high ^ form.standInsHigh[places[at]];
      if (missing > 1) {
        extend(at + 1, missing - 1, nextLow, nextHigh);
      } else {
        sums.low[length] = nextLow;
        sums.high[length++] = nextHigh;
      }
    }
  };
  extend(0, sums.size, startLow, startHigh);
}

/** The choice that `fill` wrote at `index`. */
function choiceAt({ places, size }: Sums, index: number): number[] {
  const chosen: number[] = [];
  for (let at = 0; chosen.length < size; at++) {
    const startingHere = choose(places.length - at - 1, size - chosen.length - 1);
    if (index < startingHere) chosen.push(places[at]);
    else index -= startingHere;
  }
  return chosen;
}
