// What the explainers have in common.
import { type Board, type Cell, cellAt, isOn, litCells, type Size } from '../../../shared/board/board';
import { marksOn } from '../../../shared/board/mark';
import type { WhyScene } from '../../../shared/why/scene';
import { counted } from '../../../shared/text/plural';

export function allCells(size: Size): Cell[] {
  return Array.from({ length: size.width * size.height }, (_, index) => cellAt(size, index));
}

/** A board cut into the pieces that are chased one after another: a grid's rows, or a row's lights. */
export function linesOf(size: Size): { unit: 'row' | 'light'; lines: Cell[][] } {
  const cells = allCells(size);
  if (size.height === 1) return { unit: 'light', lines: cells.map((cell) => [cell]) };
  const lines = Array.from({ length: size.height }, (_, y) => cells.slice(y * size.width, (y + 1) * size.width));
  return { unit: 'row', lines };
}

export function witnessScene(board: Board, witness: Board, opening: string): WhyScene {
  const cells = litCells(witness);
  const off = cells.filter((cell) => !isOn(board, cell)).length;
  return {
    heading: 'A dead end, proved',
    text: `${opening} Every press flips an even number of the marked lights. Of them, ${counted(off, 'is', 'are')} off: an odd number. It stays odd whatever you press, so it never reaches 0.`,
    figures: [{ label: 'The witness', board, marks: marksOn(cells, 'witness') }],
  };
}
