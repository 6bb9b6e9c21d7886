<script lang="ts">
  import { untrack } from 'svelte';
  import type { Board, Cell } from '../../shared/board/board';
  import BoardRow from './BoardRow.svelte';
  import { cellAfterKey, cellOf, clamped, elementOf } from './cells';
  import type { Mark } from '../../shared/board/mark';
  import { announce } from '../ui/announce';
  import { marksByRow } from './marks';
  import { ripple } from './ripple';
  import { spokenChange, spokenLights, spokenMarks } from './spoken';

  /**
   * The click grid: `show` and `sqinput2` in one. It knows no rules. It fills its parent, which must have a height,
   * and looks best on a `.stage`.
   */
  interface Props {
    board: Board;
    label: string;
    /** What a screen reader calls a cell, if it is no light. */
    noun?: string;
    /** Without this the board can be explored, but not pressed. */
    onpress?: (cell: Cell) => unknown;
    /** The lights that pressing a cell would flip, that cell first. They are outlined while it is pointed at. */
    preview?: (cell: Cell) => readonly Cell[];
    /** The lights that have just flipped, the pressed one first. Each new array ripples once. */
    flipped?: readonly Cell[];
    marks?: readonly Mark[];
    /** The light under the pointer or the keyboard. Bind a `PythonList` to the same value to link the two. */
    pointed?: Cell;
    axes?: boolean;
    /** The most room that one light takes. */
    largest?: string;
    /** A wave crosses the lights when this turns true. */
    celebrate?: boolean;
  }

  let {
    board,
    label,
    noun,
    onpress,
    preview,
    flipped,
    marks = [],
    pointed = $bindable(),
    axes = true,
    largest = '7.5rem',
    celebrate = false,
  }: Props = $props();

  /** Past this many lights, they are too small for gradients and motion to be worth their time. */
  const DENSE = 400;
  const MOST_LABELS = 20;

  let grid: HTMLElement;
  /** The board as it was at the last press, until the press has had its effect. */
  let pressedOn: Board | undefined;
  let lastFocused: Cell = $state.raw({ x: 0, y: 0 });

  const width = $derived(board.width);
  const height = $derived(board.height);
  const dense = $derived(width * height > DENSE);
  const tabStop = $derived(clamped({ width, height }, lastFocused));
  const markRows = $derived(marksByRow(marks));
  const previewed = $derived(pointed && onpress && preview ? preview(pointed) : []);
  const labelEvery = $derived(Math.max(width, height) > MOST_LABELS ? 5 : 1);
  const topDown = $derived(Array.from({ length: height }, (_, i) => height - 1 - i));
  const justFlipped = $derived(flipped);
  /** A board that has only now come into view has no move to point at. */
  const flippedBefore = untrack(() => flipped);

  $effect(() => {
    if (justFlipped && justFlipped !== flippedBefore && !untrack(() => dense)) ripple(grid, justFlipped);
  });

  $effect(() => {
    const now = board;
    const change = pressedOn && spokenChange(pressedOn, now, noun);
    if (!change) return;
    announce(change);
    pressedOn = undefined;
  });

  export function focus(): void {
    elementOf(grid, tabStop)?.focus();
  }

  function press(event: MouseEvent): void {
    const cell = cellOf(event.target);
    if (!cell || !onpress) return;
    pressedOn = board;
    onpress(cell);
  }

  function moveFocus(event: KeyboardEvent): void {
    const next = cellAfterKey(board, tabStop, event, 1);
    if (!next) return;
    event.preventDefault();
    elementOf(grid, next)?.focus();
  }

  function noteFocus(event: FocusEvent): void {
    pointed = cellOf(event.target);
    lastFocused = pointed ?? lastFocused;
    describe(event);
  }

  /** Somebody who cannot see the board hears all of it on arriving. */
  function describe({ relatedTarget }: FocusEvent): void {
    if (!grid.matches(':has(:focus-visible)') || (relatedTarget instanceof Node && grid.contains(relatedTarget)))
      return;
    announce(`${spokenLights(board, noun)} ${spokenMarks(board, marks, noun)}`);
  }

  /** When the pointer leaves, the keyboard's light is the pointed one again. */
  function leave(): void {
    pointed = cellOf(grid.querySelector(':focus-visible'));
  }
</script>

{#snippet axis(name: 'x' | 'y', indexes: number[])}
  <div class="axis {name}" aria-hidden="true">
    {#each indexes as index (index)}
      <span class={{ here: pointed?.[name] === index }}>{index % labelEvery === 0 ? index : ''}</span>
    {/each}
    {#if height > 1}<i>{name}</i>{/if}
  </div>
{/snippet}

<div class="holder">
  <div
    class={['board', { dense, axes, celebrate, row: height === 1 }]}
    style:--columns={width}
    style:--rows={height}
    style:--largest={largest}
    style:--label-every={labelEvery}
  >
    {#if axes && height > 1}{@render axis('y', topDown)}{/if}
    <!-- svelte-ignore a11y_interactive_supports_focus (focus is on the lights, one tab stop for them all) -->
    <div
      role="grid"
      aria-label={label}
      bind:this={grid}
      onclick={press}
      onkeydown={moveFocus}
      onfocusin={noteFocus}
      onfocusout={() => (pointed = pressedOn = undefined)}
      onpointerover={(event) => (pointed = cellOf(event.target) ?? pointed)}
      onpointerleave={leave}
    >
      {#each topDown as y (y)}
        <BoardRow {board} {y} {previewed} {pointed} {tabStop} marks={markRows[y]} pressable={!!onpress} />
      {/each}
    </div>
    {#if axes}{@render axis('x', [...Array(width).keys()])}{/if}
  </div>
</div>

<style>
  .holder {
    container-type: size;
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
  }

  /* Registered, so that it is worked out once here, and not again by each of 2,500 lights. */
  @property --cell {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .board {
    --gutter: 0rem;
    --side-gutter: var(--gutter);
    --cell: round(
      down,
      min(
        var(--largest),
        (100cqw - 2 * var(--side-gutter)) / var(--columns),
        (100cqh - 1.6 * var(--gutter)) / var(--rows)
      ),
      1px
    );
    position: relative;
    margin-bottom: calc(0.4 * var(--gutter));
  }

  .board.axes {
    --gutter: 1.6rem;
  }

  .board.row {
    --side-gutter: 0rem;
  }

  .axis {
    position: absolute;
    display: flex;
    color: var(--muted);
    font: min(1.05rem, max(0.7rem, var(--cell) * 0.3 * var(--label-every))) / 1 var(--mono);
    user-select: none;
  }

  .axis.x {
    top: calc(100% + 0.25rem);
  }

  .axis.y {
    top: 0;
    right: calc(100% + 0.3rem);
    flex-direction: column;
    align-items: end;
  }

  .axis span {
    display: grid;
    place-content: center;
  }

  .x span {
    width: var(--cell);
  }

  .y span {
    height: var(--cell);
  }

  .here {
    color: var(--ink);
    font-weight: 800;
  }

  i {
    position: absolute;
    color: var(--accent);
  }

  .x i {
    left: calc(100% + 0.2rem);
  }

  .y i {
    bottom: 100%;
  }

  .celebrate:not(.dense) :global([role='gridcell']) {
    animation: cheer 520ms ease-in-out calc((sibling-index() + var(--y)) * 45ms);
  }

  @keyframes cheer {
    40% {
      scale: 1.12;
      filter: brightness(1.2);
    }
  }
</style>
