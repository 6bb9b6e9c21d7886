import type { MachineAnswer } from '../../../../shared/machines/answer';
import { type Machine, sumOf } from '../../../../shared/machines/machine';
import type { Effort } from '../effort';
import { guessSolution } from './guess';
import { findLattice, FIRST_BUTTON, TOTAL } from './lattice';
import { NEGATIVE, solveLine, solvePoint } from './line';
import { BranchAndBound, type Workspace } from './branch-and-bound';
import { lllReduce, unitBox } from './lll';
import { optimise, startTableau } from './simplex';
import { findSmallLattice } from './small-lattice';
import { Survey } from './survey';

// Places in the workspace. The search works below the root.
const LATTICE = 0;
const ROOT = 1;

/** With no more directions than this, the first round seldom gains from shortening them. */
const FEW_DIRECTIONS = 3;
/** With more than this, the search may be stopped before it meets any solution. */
const MANY_DIRECTIONS = 15;
/** The visits allowed for each direction in the first round, and at the start of the later ones. */
const FIRST_VISITS = 4;
const LATER_VISITS = 10;
const ALLOWANCE_GROWTH = 2;

const FRACTIONAL: MachineAnswer = { kind: 'unreachable', obstacle: { kind: 'fractional' } };

/**
 * Runs the search in rounds. A round that finishes proves that nothing new lies at or under its ceiling, and only that
 * is relied on. The rest is about speed: how far the next ceiling rises, and which directions to search along.
 */
export class Rounds {
  /** No solution is shorter than this. */
  private atLeast = 0;
  private readonly search: BranchAndBound;
  /** No solution is longer than this, as every press worth making raises some counter. */
  private readonly atMost: number;

  constructor(
    private readonly machine: Machine,
    private readonly effort: Effort,
  ) {
    this.search = new BranchAndBound(machine, effort);
    this.atMost = sumOf(machine.targets);
  }

  /** May be run again after an `Overflow`, and keeps what it had proved. */
  run(workspace: Workspace): MachineAnswer {
    const { machine, effort } = this;
    const lattice = workspace(LATTICE);
    const isSmall = !lattice.isWide && findSmallLattice(lattice, machine);
    const obstacle = isSmall ? undefined : findLattice(lattice, machine, effort);
    if (obstacle) return { kind: 'unreachable', obstacle };
    const directions = lattice.rows - 1;
    if (directions === 0) return solvePoint(lattice, machine.buttons.length);
    const onLine = directions === 1 && !lattice.isWide ? solveLine(lattice, machine.buttons.length) : undefined;
    if (onLine) return onLine;

    if (directions > FEW_DIRECTIONS || lattice.isWide) lllReduce(lattice, unitBox(this.columns), effort);
    if (!this.findRoot(workspace)) return NEGATIVE;
    const root = workspace(ROOT);
    this.atLeast = Math.max(this.atLeast, root.floor(TOTAL) + (root.isWhole(TOTAL) ? 0 : 1));
    // One short round with no ceiling settles nearly every small machine.
    if (!this.search.run(workspace, ROOT, this.worthFinding, FIRST_VISITS * lattice.rows)) {
      if (!this.search.best && directions > MANY_DIRECTIONS) {
        this.search.best = guessSolution(lattice, root, machine.buttons.length, effort);
        this.findRoot(workspace);
      }
      this.raiseCeiling(workspace);
    }
    const { best } = this.search;
    return best ? { kind: 'fewest', count: best.count, presses: best.presses } : FRACTIONAL;
  }

  soFar(): MachineAnswer {
    const { best } = this.search;
    return best?.count === this.atLeast
      ? { kind: 'fewest', ...best }
      : { kind: 'unproved', atLeast: this.atLeast, best };
  }

  private get columns(): number {
    return FIRST_BUTTON + this.machine.buttons.length;
  }

  /** The largest total that would be news. */
  private get worthFinding(): number {
    return this.search.best ? this.search.best.count - 1 : this.atMost;
  }

  /** Finds the best fractional solution, and says whether there is one. */
  private findRoot(workspace: Workspace): boolean {
    const { machine, effort } = this;
    startTableau(workspace(ROOT), workspace(LATTICE), machine, effort);
    return optimise(workspace(ROOT), machine.buttons.length, this.atMost, effort) === 'best';
  }

  /**
   * Searches under a ceiling that rises from the fractional best, which keeps the region small. A round that runs out of
   * visits was probably stepping along the region's length, where it should step across its width; so the directions are
   * chosen again to suit what it saw. The allowance grows each time, so some round must finish.
   */
  private raiseCeiling(workspace: Workspace): void {
    const { search } = this;
    const lattice = workspace(LATTICE);
    const start = workspace(ROOT).floor(TOTAL);
    let allowance = LATER_VISITS * lattice.rows;
    let rise = 0;
    let survey = new Survey(this.columns);
    while (this.atLeast <= this.worthFinding) {
      const finished = search.run(workspace, ROOT, Math.min(this.atLeast + rise, this.worthFinding), allowance, survey);
      if (finished) {
        if (!search.ceilingMattered) return;
        this.atLeast = search.ceiling + 1;
        // The region's volume goes as its height to the power of its dimension: aim at a few times the last round's work.
        const growth = search.visits < 4 * lattice.rows ? 0.5 : 2 / lattice.rows;
        rise = Math.floor((this.atLeast - start) * growth);
      } else {
        lllReduce(lattice, survey.box, this.effort);
        this.findRoot(workspace);
        survey = new Survey(this.columns);
        allowance *= ALLOWANCE_GROWTH;
      }
    }
  }
}
