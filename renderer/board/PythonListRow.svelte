<script lang="ts">
  import type { Board, Cell } from '../../shared/board/board';
  import { rowText } from './cells';
  import { gated } from './gated.svelte';

  interface Props {
    board: Board;
    y: number;
    nested: boolean;
    pointed: Cell | undefined;
  }

  const { board, y, nested, pointed }: Props = $props();

  const lights = gated(() => rowText(board, y));
  const width = gated(() => board.width);
  const pointedX = gated(() => (pointed?.y === y ? pointed.x : -1));
  const opening = $derived(!nested ? 'L = [' : y === 0 ? 'L = [[' : '     [');
  const closing = gated(() => (!nested ? ']' : y === board.height - 1 ? ']]' : '],'));
  const SEPARATOR = ', ';

  /** Past this width, a row is plain text until it is pointed at: an element for each entry would slow every press. */
  const WIDE = 16;

  let hovered = $state(false);
  const plain = $derived(nested && width.value > WIDE && !hovered && pointedX.value < 0);
</script>

<div
  role="presentation"
  data-y={y}
  class={{ nested, here: nested && pointedX.value >= 0 }}
  style:--lights={width.value}
  onpointerenter={() => (hovered = true)}
  onpointerleave={() => (hovered = false)}
>
  {opening}{#if plain}{[...lights.value].join(SEPARATOR)}{:else}{#each { length: width.value }, x}{x > 0
        ? SEPARATOR
        : ''}<span data-x={x} class={{ on: lights.value[x] === '1', pointed: x === pointedX.value }}>
        {lights.value[x]}
      </span>{/each}{/if}{closing.value}
</div>

<style>
  /* With its size known, a row out of view is neither laid out nor painted. */
  .nested {
    width: calc((3 * var(--lights) + 6.2) * 1ch);
    height: 1lh;
    contain: strict;
    content-visibility: auto;
  }

  .here {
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
