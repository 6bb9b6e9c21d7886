<script lang="ts">
  import type { Cell } from '../../shared/board/board';
  import { type Mark, marksOn } from '../../shared/board/mark';
  import Board from '../board/Board.svelte';
  import { isLight, numberCell, pictureOf } from '../board/picture';

  /** A board in a drawn failure. A light that is neither 0 nor 1 is blue, with its value on it. */
  interface Props {
    rows: number[][];
    label: string;
    marks?: Mark[];
    onpress?: (cell: Cell) => unknown;
  }

  const { rows, label, marks = [], onpress }: Props = $props();

  const cells = $derived(
    rows.map((row) => row.map((value) => (isLight(value) ? value : numberCell(value, String(value).slice(0, 3))))),
  );
  const wrong = $derived(rows.flatMap((row, y) => row.flatMap((value, x) => (isLight(value) ? [] : [{ x, y }]))));
  const picture = $derived(pictureOf(cells, [...marks, ...marksOn(wrong, 'wrong')]));
</script>

{#if picture.board.width > 0}
  <div style:--columns={picture.board.width} style:--rows={picture.board.height}>
    <Board {...picture} {label} {onpress} axes={false} largest="2.6rem" />
  </div>
{:else}
  <p>an empty board</p>
{/if}

<style>
  div {
    width: min(100%, var(--columns) * 2.6rem);
    aspect-ratio: var(--columns) / var(--rows);
  }
</style>
