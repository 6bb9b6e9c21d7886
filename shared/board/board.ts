export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A light's place, as `sqinput2` gives it: the light is `L[y][x]`, and row 0 is drawn at the bottom. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Lights, row 0 first, 1 for on. A row is a board of height 1. A board is never changed: a move makes a new one. */
export interface Board extends Size {
  readonly lights: Uint8Array;
}

export function blankBoard({ width, height }: Size): Board {
  return { width, height, lights: new Uint8Array(width * height) };
}

/** From rows of equal length in the lab's order, row 0 first. */
export function boardFromRows(rows: readonly (readonly number[])[]): Board {
  return { width: rows[0].length, height: rows.length, lights: Uint8Array.from(rows.flat()) };
}

export function rowsOf({ width, height, lights }: Board): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from(lights.subarray(y * width, (y + 1) * width)));
}

export function indexOf({ width }: Size, { x, y }: Cell): number {
  return y * width + x;
}

export function cellAt({ width }: Size, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

export function contains({ width, height }: Size, { x, y }: Cell): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isOn(board: Board, cell: Cell): boolean {
  return board.lights[indexOf(board, cell)] === 1;
}

export function isWon({ lights }: Board): boolean {
  return !lights.includes(0);
}

/** The cells that are on. A set of presses or a witness is kept as a board, and listed with this. */
export function litCells(board: Board): Cell[] {
  const cells: Cell[] = [];
  board.lights.forEach((light, index) => {
    if (light) cells.push(cellAt(board, index));
  });
  return cells;
}

/** The board with just these lights changed. */
export function toggled<B extends Board>(board: B, cells: readonly Cell[]): B {
  const lights = board.lights.slice();
  for (const cell of cells) lights[indexOf(board, cell)] ^= 1;
  return { ...board, lights };
}
