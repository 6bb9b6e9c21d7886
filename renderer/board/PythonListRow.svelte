<script lang="ts">
  import type { Board, Cell } from '../../shared/board/board';
  import { rowText } from './cells';

  interface Props {
    board: Board;
    y: number;
    nested: boolean;
    pointed: Cell | undefined;
  }

  const { board, y, nested, pointed }: Props = $props();

  const lights = $derived(rowText(board, y));
  const width = $derived(lights.length);
  const pointedX = $derived(pointed?.y === y ? pointed.x : -1);
  const opening = $derived(!nested ? 'L = [' : y === 0 ? 'L = [[' : '     [');
  const closing = $derived(!nested ? ']' : y === board.height - 1 ? ']]' : '],');
  const SEPARATOR = ', ';
</script>

<div data-y={y} class={{ here: nested && pointedX >= 0 }}>
  {opening}{#each { length: width }, x}<span data-x={x} class={{ on: lights[x] === '1', pointed: x === pointedX }}>
      {lights[x]}
    </span>{x < width - 1 ? SEPARATOR : closing}{/each}
</div>

<style>
  .here {
    width: max-content;
    border-radius: 0.3em;
    background: var(--accent-soft);
  }

  span {
    margin: 0 -0.25em;
    padding: 0.1em 0.25em;
    border-radius: 0.3em;
  }

  .on {
    color: var(--ink);
    font-weight: 800;
  }

  .pointed {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
