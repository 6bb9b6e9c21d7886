<script lang="ts">
  import { boardFromRows, type Cell } from '../../shared/board/board';
  import { flippedBy } from '../../shared/board/rule';
  import Board from '../board/Board.svelte';
  import PythonList from '../board/PythonList.svelte';
  import type { ScreenProps } from '../shell/screens';

  const { destination }: ScreenProps = $props();
  let pointed: Cell | undefined = $state.raw();
  const board = boardFromRows([
    [0, 1, 0, 1, 1],
    [1, 1, 0, 0, 0],
    [0, 0, 1, 0, 1],
  ]);
</script>

<div style="display:grid;grid-template-columns:1fr 20rem;gap:1rem;padding:1rem">
  <div class="stage">
    <Board
      {board}
      label="Board"
      bind:pointed
      onpress={() => 0}
      preview={(c) => flippedBy(board, c)}
      marks={[
        { cell: { x: 0, y: 0 }, kind: 'press' },
        { cell: { x: 4, y: 0 }, kind: 'witness' },
        { cell: { x: 4, y: 1 }, kind: 'chosen', text: 'x' },
        { cell: { x: 4, y: 2 }, kind: 'wrong' },
        { cell: { x: 3, y: 2 }, kind: 'area' },
      ]}
    />
  </div>
  <div class="card">
    <h1>Play {destination.place}</h1>
    <PythonList {board} bind:pointed />
  </div>
</div>
