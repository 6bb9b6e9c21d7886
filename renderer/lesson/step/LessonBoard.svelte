<script lang="ts">
  import { type Cell, isWon } from '../../../shared/board/board';
  import { holdsOnlyLights } from '../../../shared/lesson/rows';
  import type { BoardView } from '../../../shared/lesson/view';
  import { marksOn } from '../../../shared/board/mark';
  import Board from '../../board/Board.svelte';
  import { numberCell, pictureOf, type ValuedCell } from '../../board/picture';

  /** The click grid, for a board that may hold the warm-up's numbers as well as lights. */
  interface Props {
    view: Pick<BoardView, 'rows' | 'built' | 'marks' | 'picked' | 'flipped' | 'touched'>;
    onclick?: (cell: Cell) => unknown;
    pointed?: Cell;
    axes?: boolean;
  }

  let { view, onclick, pointed = $bindable(), axes }: Props = $props();

  const NOT_BUILT: ValuedCell = { on: false, colour: '#8882' };

  const { rows, built = Infinity } = $derived(view);
  const cells = $derived(
    holdsOnlyLights(rows)
      ? rows
      : rows.map((row, y) => row.map((value, x) => (y * row.length + x < built ? numberCell(value) : NOT_BUILT))),
  );
  const picture = $derived(pictureOf(cells, [...view.marks, ...marksOn(view.picked ?? [], 'chosen')]));
</script>

<Board
  {...picture}
  bind:pointed
  {axes}
  largest="9rem"
  label={view.picked ? 'Board: choose lights' : 'Board'}
  onpress={onclick}
  flipped={view.flipped}
  celebrate={isWon(picture.board) && view.touched}
/>
