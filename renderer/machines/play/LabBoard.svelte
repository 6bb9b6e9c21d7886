<script lang="ts">
  import { type Cell, cellAt, indexOf } from '../../../shared/board/board';
  import { flippedBy, type Puzzle } from '../../../shared/board/puzzle';
  import Board from '../../board/Board.svelte';

  /** The board that a machine was made from. Pointing at a light here, or pressing it, does the same to its button. */
  interface Props {
    puzzle: Puzzle;
    pointed?: Cell;
    onpress: (button: number) => unknown;
  }

  let { puzzle, pointed = $bindable(), onpress }: Props = $props();
</script>

<div class={['stage', { row: puzzle.height === 1 }]}>
  <Board
    board={puzzle}
    label="The lab board"
    axes={false}
    largest="3rem"
    preview={(cell) => flippedBy(puzzle, cell)}
    onpress={(cell) => onpress(indexOf(puzzle, cell))}
    bind:pointed={
      () => pointed && cellAt(puzzle, pointed.x), (cell) => (pointed = cell && { x: indexOf(puzzle, cell), y: 0 })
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
