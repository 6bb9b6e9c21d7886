import { blankBoard, type Board, type Cell, isOn, isWon, litCells, toggled } from '../../../shared/board/board';
import { type Mark, marksOn } from '../../../shared/board/mark';
import { pressed, type Puzzle } from '../../../shared/board/puzzle';
import type { WhyScene } from '../../../shared/why/scene';
import { counted } from '../../../shared/text/plural';
import { solve } from '../../engine/lights/solve';
import { allCells, linesOf, witnessScene } from './scene-parts';

/** A chase as someone would do it by hand, with every press remembered. */
class HandChase {
  readonly presses: Cell[] = [];

  constructor(public puzzle: Puzzle) {}

  press(cells: Cell[]): void {
    this.puzzle = pressed(this.puzzle, cells);
    this.presses.push(...cells);
  }

  scene(heading: string, text: string, marks: Mark[]): WhyScene {
    const label = `${counted(this.presses.length, 'press')} so far`;
    return { heading, text, figures: [{ label, board: this.puzzle, marks }] };
  }

  *pass(name: string): Generator<WhyScene> {
    const { unit, lines } = linesOf(this.puzzle);
    for (let line = 0; line + 1 < lines.length && !isWon(this.puzzle); line++) {
      const off = lines[line].filter((cell) => !isOn(this.puzzle, cell));
      const presses = lines[line + 1].filter((_, index) => !isOn(this.puzzle, lines[line][index]));
      const marks = [...marksOn(lines[line], 'area'), ...marksOn(off, 'wrong'), ...marksOn(presses, 'press')];
      yield this.scene(`${name}: ${unit} ${line}`, adviceFor(unit, line, off.length), marks);
      this.press(presses);
    }
  }
}

/** Chases once from nothing, sees what is left, and chases again from the start that clears it. */
export function* explainChasing(puzzle: Puzzle): Generator<WhyScene> {
  const chase = new HandChase(puzzle);
  const { unit, lines } = linesOf(puzzle);
  // With two lines or fewer, wrapping reaches no line that was not reached already.
  const endsMeet = puzzle.wrap && lines.length > 2;
  const promise = endsMeet
    ? `. This board wraps around, so a press in the last ${unit} reaches ${unit} 0 too, and may undo it`
    : ', so that what is finished stays finished';
  yield chase.scene(
    'Chase the lights',
    `Finish one ${unit} at a time, starting with ${unit} 0. Mend it only by pressing in the next ${unit}${promise}.`,
    [],
  );
  yield* chase.pass('First chase');
  if (!isWon(chase.puzzle)) {
    const left = allCells(chase.puzzle).filter((cell) => !isOn(chase.puzzle, cell));
    const first = endsMeet ? [0, lines.length - 1] : [0];
    const start = first.flatMap((line) => lines[line]);
    const where = first.map((line) => `${unit} ${line}`).join(' and ');
    const ways = start.length <= 30 ? counted(2 ** start.length, 'way') : `2^${start.length} ways`;
    const stuck = endsMeet
      ? `The chase has come full circle, and can leave lights off only in ${where}.`
      : `There is no next ${unit} to mend these from.`;
    yield chase.scene(
      `${counted(left.length, 'light')} left over`,
      `${stuck} But every press was forced: our only choice was what to press in ${where} before we began, and we pressed nothing. There are ${ways} to begin.`,
      marksOn(left, 'wrong'),
    );

    const result = solve(chase.puzzle, { timeLimitMs: 0 });
    if (result.kind === 'dead end') {
      return yield witnessScene(chase.puzzle, result.witness, `None of the ${ways} works, and here is why.`);
    }
    const opening = start.filter((cell) => isOn(result.presses, cell));
    // Where the ends meet, the first chase may have left a board that a second one wins as it stands.
    const advice =
      opening.length === 0
        ? 'from here, pressing nothing works. Just chase again.'
        : `this beginning works. Press the ringed ${opening.length === 1 ? 'light' : 'lights'} in ${where}, and chase again.`;
    yield chase.scene(
      'A better beginning',
      `Try them all, or let elimination find one: ${advice}`,
      marksOn(opening, 'press'),
    );
    chase.press(opening);
    yield* chase.pass('Second chase');
  }
  yield wonScene(puzzle, chase);
}

function adviceFor(unit: 'row' | 'light', line: number, off: number): string {
  if (off === 0)
    return `${unit === 'row' ? `Row ${line} is all on` : `Light ${line} is on`}, so leave ${unit} ${line + 1} alone.`;
  if (unit === 'light') return `Light ${line} is off. Press light ${line + 1} to turn it on.`;
  return `Row ${line} has ${counted(off, 'light')} off. Press the light just above ${off === 1 ? 'it' : 'each'}, in row ${line + 1}.`;
}

function wonScene(start: Board, { puzzle, presses }: HandChase): WhyScene {
  const once = litCells(toggled(blankBoard(start), presses));
  const cancelled = once.length < presses.length ? ` Presses made twice cancel, which leaves ${once.length}.` : '';
  return {
    heading: 'All on',
    text: `That took ${counted(presses.length, 'press')}.${cancelled} Chasing wins every board that can be won, though not always in the fewest presses.`,
    figures: [
      { label: 'The start, and what to press', board: start, marks: marksOn(once, 'press') },
      { label: 'The end', board: puzzle, marks: [] },
    ],
  };
}
