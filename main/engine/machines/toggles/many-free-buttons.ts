import { sumOf } from '../../../../shared/machines/machine';
import { type Random, seededRandom } from '../../random';
import { choose } from './choose';
import { Elimination } from './elimination';
import { matchChoices, matchingCost } from './matching';
import { type Shortest, tryChoices } from './shortest';
import { SparseSearch } from './sparse-search';

/** The part of the work that goes to guessing. */
const GUESSING_SHARE = 1 / 20;
const GUESS_SIZE = 2;
/** Up to this many wires a button, on average, the sparse search gets a turn before each step. */
const SPARSE_WIRES = 4.25;
const LEAST_SPARSE_STEPS = 100_000;

const other = new Elimination();
const guess = new Elimination();

/**
 * Part 1 when the choices are too many to try. A second elimination frees the first one's pivots. A solution that both
 * have missed presses many free buttons of each, so the two lower bounds add up, less the buttons free in both
 * (Brouwer and Zimmermann's argument). Each step raises whichever bound is cheaper to raise.
 */
export class ManyFreeButtons {
  /** Every choice smaller than this has been covered, in the first elimination and in the second. */
  private firstSize = 1;
  private otherSize = 0;
  private readonly overlap: number;
  private random: Random | undefined;
  private sparse: SparseSearch | undefined;

  constructor(
    private readonly first: Elimination,
    private readonly shortest: Shortest,
  ) {
    const free = [...first.free.subarray(0, first.freeCount)];
    other.run(shortest.machine, [...free, ...first.pivots.subarray(0, first.pivotCount)]);
    this.overlap = other.free.subarray(0, other.freeCount).filter((button) => free.includes(button)).length;
  }

  /** No solution that has not been met is shorter than this. */
  get atLeast(): number {
    return Math.max(this.firstSize + Math.max(0, this.otherSize - this.overlap), this.sparse?.atLeast ?? 0);
  }

  run(): void {
    const { first, shortest } = this;
    while (this.atLeast < shortest.count && Math.max(this.firstSize, this.otherSize) <= first.freeCount) {
      const firstCost = this.costOf(first, this.firstSize);
      let otherCost = 0;
      for (let size = this.otherSize; size <= Math.max(this.otherSize, this.overlap); size++) {
        otherCost += this.costOf(other, size);
      }
      this.guessFor(Math.min(firstCost, otherCost) * GUESSING_SHARE);
      this.searchSparselyFor(Math.min(firstCost, otherCost));
      if (this.atLeast >= shortest.count) return;
      if (firstCost <= otherCost) {
        this.cover(first, this.firstSize);
        this.firstSize++;
      } else {
        this.cover(other, this.otherSize);
        this.otherSize++;
      }
    }
  }

  private costOf(form: Elimination, size: number): number {
    if (size >= this.shortest.count) return Infinity;
    return Math.min(choose(form.freeCount, size), matchingCost(form, size, this.shortest.count));
  }

  private cover(form: Elimination, size: number): void {
    const { shortest } = this;
    if (matchingCost(form, size, shortest.count) < choose(form.freeCount, size)) matchChoices(form, size, shortest);
    else tryChoices(form, size, shortest);
  }

  private searchSparselyFor(steps: number): void {
    const { buttons } = this.shortest.machine;
    const wires = sumOf(buttons.map(({ length }) => length)) / buttons.length;
    if (steps < LEAST_SPARSE_STEPS || wires > SPARSE_WIRES) return;
    this.sparse ??= new SparseSearch(this.shortest);
    // The fewer the wires, the surer it is to finish first.
    this.sparse.runFor(steps * (SPARSE_WIRES / wires) ** 4);
  }

  /** Tries small choices under shuffled eliminations. This proves nothing, but a short solution cheapens the proof. */
  private guessFor(steps: number): void {
    const { machine, effort } = this.shortest;
    const eliminationCost = 2 * machine.buttons.length * machine.lights.length;
    const order = [...machine.buttons.keys()];
    for (let left = steps / (eliminationCost + choose(this.first.freeCount, GUESS_SIZE)); left >= 1; left--) {
      this.random ??= seededRandom(1);
      for (let last = order.length - 1; last > 0; last--) {
        const place = this.random.word() % (last + 1);
        [order[last], order[place]] = [order[place], order[last]];
      }
      guess.run(machine, order);
      for (let size = 0; size <= GUESS_SIZE; size++) tryChoices(guess, size, this.shortest);
      effort.spend(eliminationCost);
    }
  }
}
