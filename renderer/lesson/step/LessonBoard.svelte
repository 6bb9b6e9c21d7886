<script lang="ts">
  import { type Cell, isWon } from '../../../shared/board/board';
  import { holdsOnlyLights } from '../../../shared/lesson/rows';
  import type { BoardView } from '../../../shared/lesson/view';
  import { marksOn } from '../../../shared/board/mark';
  import Board from '../../board/Board.svelte';
  import { numberCell, pictureOf } from '../../board/picture';

  /** The click grid, for a board that may hold the warm-up's numbers as well as lights. */
  interface Props {
    view: BoardView;
    onclick: (cell: Cell) => unknown;
    pointed?: Cell;
  }

  let { view, onclick, pointed = $bindable() }: Props = $props();

  const cells = $derived(
    holdsOnlyLights(view.rows) ? view.rows : view.rows.map((row) => row.map((value) => numberCell(value))),
  );
  const picture = $derived(pictureOf(cells, [...view.marks, ...marksOn(view.picked ?? [], 'chosen')]));
</script>

<Board
  {...picture}
  bind:pointed
  largest="9rem"
  label={view.picked ? 'Board: choose lights' : 'Board'}
  onpress={onclick}
  flipped={view.flipped}
  celebrate={isWon(picture.board) && view.touched}
/>
