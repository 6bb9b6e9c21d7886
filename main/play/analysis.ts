import { type Cell, isWon, litCells } from '../../shared/board/board';
import type { Puzzle } from '../../shared/board/puzzle';
import type { HintStep, Move, Proof, Status } from '../../shared/play/view';
import { isSolvable, solve } from '../engine/lights/solve';
import { wayOut } from '../engine/lights/witness';
import type { BoardGame } from './game';
import { fewestOf, hintAt, hintStepAfterMove, nextHintStep } from './hints';
import { BestSolution } from './best-solution';

/** No press changes either of these, so they are worked out once for each puzzle. */
interface Facts {
  start: Puzzle;
  solvable: boolean;
  proof?: Proof;
}

/** Says how a game stands, with as much help as was asked for. */
export class GameAnalysis {
  #hintStep: HintStep | undefined;
  #proving = false;
  #facts: Facts | undefined;
  readonly #fromHere: BestSolution;
  readonly #fromStart: BestSolution;

  /** `onNews` is called when a search in the background has changed what `statusOf` would say. */
  constructor(onNews: () => void) {
    this.#fromHere = new BestSolution(onNews);
    this.#fromStart = new BestSolution(onNews);
  }

  statusOf(game: BoardGame): Status {
    const { puzzle, start, presses } = game.now;
    if (isWon(puzzle) && presses === 0) return { kind: 'already on' };
    if (isWon(puzzle)) {
      const fewest = fewestOf(this.#fromStart.solutionOf(start));
      // The win is itself a solution, and may be shorter than any that the search has found.
      return {
        kind: 'won',
        result: { presses, hints: game.hints, fewest: { ...fewest, count: Math.min(fewest.count, presses) } },
      };
    }
    if (!this.#factsOf(game).solvable)
      return { kind: 'dead end', proof: this.#proving ? this.#proofOf(game) : undefined };
    return {
      kind: 'open',
      hint: this.#hintStep && hintAt(this.#hintStep, this.#fromHere.solutionOf(puzzle)),
    };
  }

  /** The presses that win a game which is still open. */
  advice({ now }: BoardGame): Cell[] {
    return litCells(this.#fromHere.solutionOf(now.puzzle).presses);
  }

  /** Says whether that told the player anything new. */
  hintFurther(step: HintStep = nextHintStep(this.#hintStep)): boolean {
    const isNew = step !== this.#hintStep;
    this.#hintStep = step;
    return isNew;
  }

  prove(): void {
    this.#proving = true;
  }

  noteMove(before: BoardGame, move: Move, game: BoardGame): void {
    this.#hintStep = hintStepAfterMove(this.#hintStep);
    if (move.kind === 'press') this.#fromHere.follow(before.now.puzzle, move, game.now.puzzle);
  }

  hideHints(): void {
    this.#hintStep = undefined;
    this.#fromHere.forget();
  }

  hideHelp(): void {
    this.hideHints();
    this.#proving = false;
  }

  /** For a change of game. */
  reset(): void {
    this.hideHelp();
    this.#fromStart.forget();
  }

  #factsOf({ now: { start } }: BoardGame): Facts {
    if (this.#facts?.start !== start) this.#facts = { start, solvable: isSolvable(start) };
    return this.#facts;
  }

  #proofOf(game: BoardGame): Proof | undefined {
    const facts = this.#factsOf(game);
    if (!facts.proof) {
      const result = solve(facts.start, { timeLimitMs: 0 });
      if (result.kind === 'solved') return undefined;
      facts.proof = { witness: litCells(result.witness), wayOut: wayOut(facts.start) };
    }
    return facts.proof;
  }
}
