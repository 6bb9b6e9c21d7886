<script lang="ts">
  import { type Board, type Cell, contains, isOn } from '../../shared/board/board';
  import { announce } from '../ui/announce';
  import { cellAfterKey, cellOf, elementOf } from './cells';
  import PythonListRow from './PythonListRow.svelte';

  /** The board as Python holds it, row 0 first. It scrolls if its parent is too small for it. */
  interface Props {
    board: Board;
    /** Whether it is a list of rows. A board of height 1 can be either. */
    nested?: boolean;
    /** Bind this and a `Board`'s to the same value. */
    pointed?: Cell;
    /** The line that names the light pointed at. `blank` keeps its room, for when it comes back. */
    readout?: 'shown' | 'blank' | 'none';
    /** Whether the list is only as wide as its text. */
    centred?: boolean;
  }

  let { board, nested = board.height > 1, pointed = $bindable(), readout = 'shown', centred = false }: Props = $props();

  let list: HTMLElement;

  const height = $derived(board.height);
  const here = $derived(pointed && contains(board, pointed) ? pointed : undefined);

  const nameOf = ({ x, y }: Cell): string => (nested ? `L[${y}][${x}]` : `L[${x}]`);

  $effect(() => {
    if (here) reveal(elementOf(list, here));
  });

  /** Scrolls the list alone: `scrollIntoView` would move the page around it too. */
  function reveal(entry: HTMLElement | null): void {
    if (!entry || list.matches(':hover')) return;
    const { left, top, right, bottom } = entry.getBoundingClientRect();
    const view = list.getBoundingClientRect();
    if (left < view.left || right > view.left + list.clientWidth) list.scrollLeft += left - view.left - view.width / 2;
    if (top < view.top || bottom > view.top + list.clientHeight) list.scrollTop += top - view.top - view.height / 2;
  }

  function move(event: KeyboardEvent): void {
    const next = cellAfterKey(board, here ?? { x: 0, y: 0 }, event, -1);
    if (!next) return;
    event.preventDefault();
    pointed = next;
    announce(`${nameOf(next)} is ${Number(isOn(board, next))}`);
  }
</script>

<div class="python">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (arrows read it) -->
  <div
    class={['list', { nested, centred }]}
    role="group"
    aria-label="Python list"
    tabindex="0"
    bind:this={list}
    onkeydown={move}
    onfocus={() => (pointed ??= { x: 0, y: 0 })}
    onblur={() => (pointed = undefined)}
    onpointerover={(event) => (pointed = cellOf(event.target) ?? pointed)}
    onpointerleave={() => (pointed = undefined)}
  >
    {#each { length: height }, y}
      <PythonListRow {board} {y} {nested} pointed={here} />
    {/each}
  </div>
  {#if readout !== 'none'}<p>
      {#if here}
        <code><b>{nameOf(here)}</b> == {Number(isOn(board, here))}</code>
        <code class="muted">{nested ? `x, y = ${here.x}, ${here.y}` : `x = ${here.x}`}</code>
      {:else if readout === 'shown'}
        <span class="muted" aria-hidden="true">Point at a light to find it here.</span>
      {/if}
    </p>{/if}
</div>

<style>
  .python {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-height: 0;
    max-height: 100%;
  }

  .list {
    min-height: 2.8em;
    padding: 0.6em 0.7em;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);
    font: 0.94em / 1.6 var(--mono);
    white-space: pre-wrap;
    cursor: default;
    scrollbar-width: thin;
  }

  .centred {
    align-self: center;
    max-width: 100%;
  }

  .nested {
    white-space: pre;
  }

  p {
    flex: none;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 1.5em;
    contain: strict;
    white-space: nowrap;
  }

  b {
    color: var(--accent);
  }
</style>
