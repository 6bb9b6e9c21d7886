<script lang="ts">
  import { type Board as Lights, type Cell, cellAt, indexOf } from '../../../shared/board/board';
  import { flippedBy } from '../../../shared/board/rule';
  import Board from '../../board/Board.svelte';

  /** The board that a machine was made from. Pointing at a light here, or pressing it, does the same to its button. */
  interface Props {
    board: Lights;
    wrap: boolean;
    pointed?: Cell;
    onpress: (button: number) => unknown;
  }

  let { board, wrap, pointed = $bindable(), onpress }: Props = $props();
</script>

<div class={['stage', { row: board.height === 1 }]}>
  <Board
    {board}
    label="The lab board"
    axes={false}
    largest="3rem"
    preview={(cell) => flippedBy(board, cell, wrap)}
    onpress={(cell) => onpress(indexOf(board, cell))}
    bind:pointed={
      () => pointed && cellAt(board, pointed.x), (cell) => (pointed = cell && { x: indexOf(board, cell), y: 0 })
    }
  />
</div>

<style>
  div {
    flex: none;
    height: 9rem;
    padding: var(--space-2);
  }

  .row {
    height: 4rem;
  }
</style>
