<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Mark } from '../../shared/board/mark';
  import { pictureOf } from '../console/picture';

  /** A board in a drawn failure. A light that is neither 0 nor 1 is blue, with its value on it. */
  interface Props {
    rows: number[][];
    label: string;
    marks?: Mark[];
  }

  const { rows, label, marks = [] }: Props = $props();

  const isLight = (value: number): value is 0 | 1 => value === 0 || value === 1;
  const picture = $derived(
    pictureOf(rows.map((row) => row.map((value) => (isLight(value) ? value : { on: false, colour: 'blue' })))),
  );
  const values: Mark[] = $derived(
    rows.flatMap((row, y) =>
      row.flatMap((value, x) =>
        isLight(value) ? [] : [{ cell: { x, y }, kind: 'wrong' as const, text: String(value).slice(0, 3) }],
      ),
    ),
  );
</script>

{#if picture}
  <div style:--columns={picture.board.width} style:--rows={picture.board.height}>
    <Board {...picture} {label} marks={[...marks, ...values]} axes={false} largest="2.6rem" />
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
