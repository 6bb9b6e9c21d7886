import type { MachineAnswer } from '../../../../shared/machines/answer';
import type { Machine } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import type { Bounds } from './bounds';
import { BranchAndBound, type Workspace } from './branch-and-bound';
import { NEGATIVE } from './few-directions';
import { GuidedRounds } from './guided/guided-rounds';
import { FIRST_BUTTON, TOTAL } from './lattice';
import { lllReduce } from './lll';
import type { Matrix } from './matrix';
import { optimise, startTableau } from './simplex';
import { Survey } from './survey';

// Places in the workspace. The search works below the root.
const LATTICE = 0;
const ROOT = 1;

/** The visits allowed for each direction in the first round, at the start of the later ones, and before it counts as hard. */
const FIRST_VISITS = 4;
const LATER_VISITS = 10;
const HARD_VISITS = 100;
const ALLOWANCE_GROWTH = 2;
/** With more directions than this, even a short search is slower in BigInt than a guided one. */
const MOST_WIDE_DIRECTIONS = 7;

const FRACTIONAL: MachineAnswer = { kind: 'unreachable', obstacle: { kind: 'fractional' } };

/**
 * Runs the search in rounds. A round that finishes proves that nothing new lies at or under its ceiling, and only that
 * is relied on. The rest is about speed: how far the next ceiling rises, and which directions to search along.
 */
export class Rounds {
  private readonly search: BranchAndBound;
  /** The total's and the buttons'. */
  private readonly columns: number;

  constructor(
    private readonly machine: Machine,
    private readonly workspace: Workspace,
    private readonly bounds: Bounds,
    private readonly effort: Effort,
  ) {
    this.search = new BranchAndBound(machine, bounds, effort);
    this.columns = FIRST_BUTTON + machine.buttons.length;
  }

  /** Works on a copy of the lattice, which an `Overflow` therefore leaves whole. */
  run(lattice: Matrix): MachineAnswer {
    const { machine, workspace, bounds, effort } = this;
    workspace(LATTICE).copy(lattice, this.columns);
    if (!this.findRoot()) return NEGATIVE;
    const root = workspace(ROOT);
    bounds.atLeast = Math.max(bounds.atLeast, root.floor(TOTAL) + (root.isWhole(TOTAL) ? 0 : 1));
    const isSettled = this.searchBriefly() || new GuidedRounds(machine, workspace(LATTICE), root, bounds, effort).run();
    if (!isSettled) this.raiseCeiling(Infinity);
    const { best } = bounds;
    return best ? { kind: 'fewest', count: best.count, presses: best.presses } : FRACTIONAL;
  }

  /** Says whether that was enough. One short round with no ceiling settles nearly every small machine. */
  private searchBriefly(): boolean {
    const { search, workspace, bounds } = this;
    const { rows, isWide } = workspace(ROOT);
    if (isWide && rows - 1 > MOST_WIDE_DIRECTIONS) return false;
    return (
      search.run(workspace, ROOT, bounds.worthFinding, FIRST_VISITS * rows) || this.raiseCeiling(HARD_VISITS * rows)
    );
  }

  /** Finds the best fractional solution, and says whether there is one. */
  private findRoot(): boolean {
    const { machine, workspace, effort } = this;
    startTableau(workspace(ROOT), workspace(LATTICE), machine, effort);
    return optimise(workspace(ROOT), machine.buttons.length, this.bounds.atMost, effort) === 'best';
  }

  /**
   * Searches under a ceiling that rises from the fractional best, which keeps the region small. A round that runs out of
   * visits was probably stepping along the region's length, where it should step across its width; so the directions are
   * chosen again to suit what it saw. The allowance grows each time, so some round must finish. It says whether
   * one did before the allowance passed `mostVisits`.
   */
  private raiseCeiling(mostVisits: number): boolean {
    const { search, workspace, bounds } = this;
    const lattice = workspace(LATTICE);
    const start = workspace(ROOT).floor(TOTAL);
    let allowance = LATER_VISITS * lattice.rows;
    let rise = 0;
    let survey = new Survey(this.columns);
    while (!bounds.areClosed) {
      if (allowance > mostVisits) return false;
      const finished = search.run(
        workspace,
        ROOT,
        Math.min(bounds.atLeast + rise, bounds.worthFinding),
        allowance,
        survey,
      );
      if (finished) {
        if (!search.ceilingMattered) break;
        bounds.atLeast = search.ceiling + 1;
        // The region's volume goes as its height to the power of its dimension: aim at a few times the last round's work.
        const growth = search.visits < 4 * lattice.rows ? 0.5 : 2 / lattice.rows;
        rise = Math.floor((bounds.atLeast - start) * growth);
      } else {
        lllReduce(lattice, survey.box, this.effort);
        this.findRoot();
        survey = new Survey(this.columns);
        allowance *= ALLOWANCE_GROWTH;
      }
    }
    return true;
  }
}
