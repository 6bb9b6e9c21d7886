<script lang="ts">
  import { boardFromRows, type Cell, isWon, sameCell } from '../../../shared/board/board';
  import { holdsOnlyLights } from '../../../shared/lesson/rows';
  import type { BoardView, CellMark } from '../../../shared/lesson/view';
  import Board from '../../board/Board.svelte';
  import { type Mark, marksOn } from '../../../shared/board/mark';

  /** The click grid, for a board that may hold the warm-up's numbers as well as lights. */
  interface Props {
    view: BoardView;
    onclick: (cell: Cell) => unknown;
    pointed?: Cell;
  }

  let { view, onclick, pointed = $bindable() }: Props = $props();

  /** `show` draws any number but 0 and 1 in blue. */
  const OTHER_NUMBER = '#2b52cf';

  const numbers = $derived(!holdsOnlyLights(view.rows));
  const values = $derived(view.rows.flat());
  const board = $derived(boardFromRows(view.rows.map((row) => row.map((value) => Number(value === 1)))));
  const colours = $derived(values.map((value) => (value > 1 ? OTHER_NUMBER : undefined)));
  const marks = $derived(numbers ? values.map(valueMark) : lightMarks());

  const kindOf = ({ as }: CellMark): Mark['kind'] => (as === 'point' ? 'press' : 'witness');

  /** A light shows one mark: the last, with the labels of all. */
  function lightMarks(): Mark[] {
    const labelAt = (cell: Cell): string | undefined =>
      view.marks.flatMap((mark) => (sameCell(mark, cell) && mark.label) || []).join('=') || undefined;
    const given = view.marks.map((mark) => ({ cell: mark, kind: kindOf(mark) }));
    return [...given, ...marksOn(view.picked ?? [], 'chosen')].map((mark) => ({ ...mark, label: labelAt(mark.cell) }));
  }

  function valueMark(value: number, x: number): Mark {
    const mark = view.marks.find((mark) => mark.x === x);
    return { cell: { x, y: 0 }, kind: mark ? kindOf(mark) : 'plain', label: mark?.label, text: String(value) };
  }
</script>

<Board
  {board}
  {marks}
  {colours}
  bind:pointed
  largest="9rem"
  label={view.picked ? 'Board: choose lights' : 'Board'}
  onpress={onclick}
  flipped={view.flipped}
  celebrate={isWon(board) && view.touched}
/>
