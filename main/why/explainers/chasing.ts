import { blankBoard, type Board, type Cell, isOn, isWon, litCells, toggled } from '../../../shared/board/board';
import { pressed } from '../../../shared/board/rule';
import type { Puzzle, Scene, SceneMark } from '../../../shared/lights/scene';
import { counted } from '../../../shared/text/plural';
import { solve } from '../../engine/lights/solve';
import { allCells, linesOf, marked, witnessScene } from './scenery';

/** A chase as someone would do it by hand, with every press remembered. */
class HandChase {
  board: Board;
  readonly presses: Cell[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.board = puzzle.board;
  }

  press(cells: Cell[]): void {
    this.board = pressed(this.board, cells, this.puzzle.wrap);
    this.presses.push(...cells);
  }

  scene(heading: string, text: string, marks: SceneMark[]): Scene {
    const label = `${counted(this.presses.length, 'press')} so far`;
    return { heading, text, figures: [{ label, board: this.board, marks }] };
  }

  *pass(name: string): Generator<Scene> {
    const { unit, lines } = linesOf(this.board);
    for (let line = 0; line + 1 < lines.length && !isWon(this.board); line++) {
      const off = lines[line].filter((cell) => !isOn(this.board, cell));
      const presses = lines[line + 1].filter((_, index) => !isOn(this.board, lines[line][index]));
      const marks = [...marked(lines[line], 'area'), ...marked(off, 'wrong'), ...marked(presses, 'press')];
      yield this.scene(`${name}: ${unit} ${line}`, adviceFor(unit, line, off.length), marks);
      this.press(presses);
    }
  }
}

/** Chases once from nothing, sees what is left, and chases again from the start that clears it. */
export function* explainChasing(puzzle: Puzzle): Generator<Scene> {
  const chase = new HandChase(puzzle);
  const { unit, lines } = linesOf(puzzle.board);
  yield chase.scene(
    'Chase the lights',
    `Finish one ${unit} at a time, starting with ${unit} 0. Mend it only by pressing in the next ${unit}, so that what is finished stays finished.`,
    [],
  );
  yield* chase.pass('First chase');
  if (!isWon(chase.board)) {
    const left = allCells(chase.board).filter((cell) => !isOn(chase.board, cell));
    const first = puzzle.wrap && lines.length > 2 ? [0, lines.length - 1] : [0];
    const start = first.flatMap((line) => lines[line]);
    const where = first.map((line) => `${unit} ${line}`).join(' and ');
    const ways = start.length <= 30 ? counted(2 ** start.length, 'way') : `2^${start.length} ways`;
    yield chase.scene(
      `${counted(left.length, 'light')} left over`,
      `There is no next ${unit} to mend these from. But every press was forced: our only choice was what to press in ${where} before we began, and we pressed nothing. There are ${ways} to begin.`,
      marked(left, 'wrong'),
    );

    const verdict = solve(chase.board, { wrap: puzzle.wrap, timeLimitMs: 0 });
    if (verdict.kind === 'dead end') {
      return yield witnessScene(chase.board, verdict.witness, `None of the ${ways} works, and here is why.`);
    }
    const opening = start.filter((cell) => isOn(verdict.presses, cell));
    yield chase.scene(
      'A better beginning',
      `Try them all, or let elimination find one: this beginning works. Press the ringed ${opening.length === 1 ? 'light' : 'lights'} in ${where}, and chase again.`,
      marked(opening, 'press'),
    );
    chase.press(opening);
    yield* chase.pass('Second chase');
  }
  yield wonScene(puzzle.board, chase);
}

function adviceFor(unit: 'row' | 'light', line: number, off: number): string {
  if (off === 0)
    return `${unit === 'row' ? `Row ${line} is all on` : `Light ${line} is on`}, so leave ${unit} ${line + 1} alone.`;
  if (unit === 'light') return `Light ${line} is off. Press light ${line + 1} to turn it on.`;
  return `Row ${line} has ${counted(off, 'light')} off. Press the light just above ${off === 1 ? 'it' : 'each'}, in row ${line + 1}.`;
}

function wonScene(start: Board, { board, presses }: HandChase): Scene {
  const once = litCells(toggled(blankBoard(start), presses));
  const cancelled = once.length < presses.length ? ` Presses made twice cancel, which leaves ${once.length}.` : '';
  return {
    heading: 'All on',
    text: `That took ${counted(presses.length, 'press')}.${cancelled} Chasing wins every board that can be won, though not always in the fewest presses.`,
    figures: [
      { label: 'The start, and what to press', board: start, marks: marked(once, 'press') },
      { label: 'The end', board, marks: [] },
    ],
  };
}
