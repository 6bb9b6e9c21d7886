import type { Machine } from '../../../../../shared/machines/machine';
import type { Effort } from '../../effort';
import type { Bounds } from '../bounds';
import { FIRST_BUTTON, TOTAL } from '../lattice';
import { checked, Matrix, Overflow } from '../matrix';
import { guessSolution } from './guess';
import { GuidedSearch, type Path } from './guided-search';
import { type Corner, cornerOf, regionUnder } from './region';
import { reduceToShape } from './shape';

/** A round is cut into at least this many branches if it can be, however many threads there are. */
const BRANCHES = 128;
/** Each guess tries to leave this share of the gap between the bounds. */
const GUESS_SHRINK = 0.9;

/** The rounds of rounds.ts for a hard machine: each in a lattice that suits its region, and guided by floating point. */
export class GuidedRounds {
  private readonly lattice = new Matrix();
  private readonly corner: Corner;
  /** The best fractional solution. */
  private readonly start: number[];

  /** `root` is at its best corner. Neither matrix is changed. */
  constructor(
    private readonly machine: Machine,
    lattice: Matrix,
    root: Matrix,
    private readonly bounds: Bounds,
    private readonly effort: Effort,
  ) {
    const columns = FIRST_BUTTON + machine.buttons.length;
    this.lattice.copy(lattice, columns);
    this.corner = cornerOf(root, machine);
    this.start = Array.from(root.cells.subarray(0, columns), (value) => value / root.denominator);
  }

  /** Says whether it closed the bounds. If the numbers are too large for it, what it has put in them still holds. */
  run(): boolean {
    const { bounds } = this;
    try {
      this.lattice.cells.forEach(checked);
      this.guess();
      for (let rise = 0; !bounds.areClosed;) {
        const branches = this.searchUnder(Math.min(bounds.atLeast + rise, bounds.worthFinding));
        // As in `Rounds`, but by the branches, which unlike the visits are the same on every thread.
        const growth = branches === 0 ? 0.5 : 2 / this.lattice.rows;
        rise = Math.floor((bounds.atLeast - this.start[TOTAL]) * growth);
      }
      return true;
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      this.effort.branches.leave();
      return false;
    }
  }

  /**
   * Some solution, so that a search that never ends has one to show. Under a high enough ceiling the region is wider
   * than the gaps in the lattice, and the point nearest to its middle is inside it.
   */
  private guess(): void {
    const { bounds } = this;
    for (let rise = 1; !bounds.best && bounds.atLeast + rise <= bounds.atMost; rise *= 2)
      this.guessUnder(bounds.atLeast + rise);
    while (bounds.best && !bounds.areClosed) {
      if (!this.guessUnder(bounds.atLeast + Math.floor((bounds.worthFinding - bounds.atLeast) * GUESS_SHRINK))) return;
    }
  }

  private guessUnder(ceiling: number): boolean {
    const { lattice, bounds, effort } = this;
    const found = guessSolution(lattice, reduceToShape(lattice, this.start, ceiling, effort), ceiling, effort);
    bounds.best = found ?? bounds.best;
    return found !== undefined;
  }

  /** One round. It gives the number of branches that it was cut into. */
  private searchUnder(ceiling: number): number {
    const { lattice, bounds, effort } = this;
    reduceToShape(lattice, this.start, ceiling, effort);
    const search = new GuidedSearch(regionUnder(ceiling, lattice, this.corner, this.machine, effort), effort);
    let paths: Path[] = [[]];
    for (let depth = 1; depth < lattice.rows / 2 && paths.length < BRANCHES; depth++) {
      paths = paths.flatMap((path) => search.split(path, ceiling));
    }
    const ceilingNow = (): number => Math.min(ceiling, bounds.worthFinding);
    effort.branches.cover(
      paths.length,
      (branch) => {
        const found = search.shortestIn(paths[branch], ceilingNow());
        bounds.best = found ?? bounds.best;
        return !found;
      },
      (branch) => search.isSurelyEmpty(paths[branch], ceilingNow()),
    );
    bounds.atLeast = ceilingNow() + 1;
    return paths.length;
  }
}
