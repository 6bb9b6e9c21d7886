<script lang="ts">
  import { boardFromRows, type Cell } from '../../../shared/board/board';
  import type { Mark } from '../../../shared/board/mark';
  import type { Rows } from '../../../shared/lesson/rows';
  import Board from '../../board/Board.svelte';

  /** A step's board inside a form. */
  interface Props {
    label: string;
    rows: Rows;
    marks: Mark[];
    onpress: (cell: Cell) => unknown;
  }

  const { label, rows, marks, onpress }: Props = $props();
</script>

<div class="stage" style:--rows={rows.length}>
  <Board {label} board={boardFromRows(rows)} {marks} {onpress} largest="3rem" />
</div>

<style>
  div {
    height: calc(var(--rows) * 2.3rem + 4.2rem);
    padding: var(--space-2);
    border-radius: var(--radius);
  }
</style>
