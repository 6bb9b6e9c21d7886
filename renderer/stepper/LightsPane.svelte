<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { type Cell, sameCell } from '../../shared/board/board';
  import type { Mark } from '../../shared/board/mark';
  import type { Jump } from '../../shared/ipc/stepper';
  import type { LightTable } from '../../shared/stepper/view';
  import { counted, grouped } from '../../shared/text/plural';
  import Board from '../board/Board.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { pictureOfLights } from './picture';

  interface Props {
    table: LightTable;
    boards: number;
    /** The light that is being explained. */
    asked?: Cell;
    onjump: (jump: Jump) => unknown;
  }

  const { table, boards, asked, onjump }: Props = $props();

  let pointed: Cell | undefined = $state.raw();
  let scroller: HTMLElement;

  const { board, rows, names, isGrid, click } = $derived(table);
  const marks: Mark[] = $derived([
    ...(click ? [{ cell: click, kind: 'press' } as const] : []),
    ...rows.flatMap(({ cell, isWrong }): Mark[] => (isWrong ? [{ cell, kind: 'wrong', label: '✕' }] : [])),
  ]);
  const picture = $derived(pictureOfLights(table.lights, marks));
  const hasBefore = $derived(rows.some(({ before }) => before !== undefined));
  const hasExpected = $derived(rows.some(({ expected }) => expected !== undefined));

  const ask = (cell: Cell): unknown => onjump({ to: 'light', board, cell });
  const is = (cell: Cell, other?: Cell): boolean => other !== undefined && sameCell(cell, other);

  $effect(() => {
    if (asked) scroller.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  });

  /** The rows are one tab stop, and Up and Down move among them. */
  function moveFocus(event: KeyboardEvent, row: number): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    scroller.querySelectorAll('button')[row + by]?.focus();
  }
</script>

<section aria-label="Light by light">
  <div class="stage">
    <header>
      <h3>
        {table.caption}
        {#if boards > 1}<small class="muted">Board {grouped(board + 1)} of {grouped(boards)}</small>{/if}
      </h3>
      {#if boards > 1}
        <IconButton
          label="Previous board"
          icon={ChevronLeft}
          disabled={board === 0}
          onclick={() => onjump({ to: 'board', board: board - 1 })}
        />
        <IconButton
          label="Next board"
          icon={ChevronRight}
          disabled={board === boards - 1}
          onclick={() => onjump({ to: 'board', board: board + 1 })}
        />
      {/if}
    </header>
    <div class="board" style:--rows={picture.board.height}>
      {#if picture.board.width > 0}
        <Board
          {...picture}
          label="Click a light to ask why"
          largest="3.6rem"
          bind:pointed={() => pointed ?? asked, (cell) => (pointed = cell)}
          onpress={ask}
        />
      {/if}
    </div>
  </div>
  <div class="card">
    <div class="scroller" bind:this={scroller}>
      {#if table.note}<p class="callout">{table.note}</p>{/if}
      <table aria-label="What each light got">
        <thead>
          <tr>
            <th scope="col">{isGrid ? 'Column, row' : 'Light'}</th>
            {#each names as name (name)}<th scope="col"><code>{name}</code></th>{/each}
            {#if hasBefore}<th scope="col">Before</th>{/if}
            <th scope="col">Code gave</th>
            {#if hasExpected}<th scope="col">Should be</th>{/if}
            <th scope="col">Line</th>
          </tr>
        </thead>
        <tbody>
          {#each rows as { cell, values, before, gave, expected, isWrong, line }, row (row)}
            <tr class={{ isWrong, pointed: is(cell, pointed) }} aria-current={is(cell, asked)}>
              <th scope="row">
                <button
                  tabindex={(asked ? is(cell, asked) : row === 0) ? 0 : -1}
                  aria-label="Ask why {isGrid ? `column ${cell.x}, row ${cell.y}` : `light ${cell.x}`} is {gave}"
                  onkeydown={(event) => moveFocus(event, row)}
                  onclick={() => ask(cell)}
                >
                  {isGrid ? `${cell.x}, ${cell.y}` : cell.x}
                </button>
              </th>
              {#each values as value, column (column)}<td>{value}</td>{/each}
              {#if hasBefore}<td>{before}</td>{/if}
              <td class="gave">
                {gave}{#if isWrong}<span class="cross"><X /><span class="visually-hidden">, wrong</span></span>{/if}
              </td>
              {#if hasExpected}<td class="expected">{expected}</td>{/if}
              <td class="muted">{line ?? '–'}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if table.leftOut > 0}<p class="muted more">
          {counted(table.leftOut, 'other light')} can be clicked on the board.
        </p>{/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .stage {
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-4);
  }

  header {
    display: flex;
    align-items: center;
    min-height: 2.35rem;
  }

  h3 {
    flex: 1;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .board {
    height: min(var(--rows) * 3.6rem + 2.6rem, 27vh);
    margin-right: var(--space-2);
  }

  .card {
    padding: 0;
    overflow: hidden;
  }

  .scroller {
    position: relative;
    height: 100%;
    overflow: auto;
    scroll-padding-top: 3rem;
  }

  .callout,
  .more {
    margin: var(--space-2);
    font-size: var(--text-sm);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: var(--space-2) var(--space-1) var(--space-1);
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.1;
    vertical-align: bottom;
  }

  thead code {
    display: inline-block;
    min-width: 1.1em;
    color: var(--accent);
    font-size: var(--text-md);
    font-weight: 700;
  }

  tbody tr {
    position: relative;
    border-top: 1px solid var(--line);
    font-family: var(--mono);
  }

  tbody :is(td, th) {
    padding: 0.15em var(--space-1);
    white-space: nowrap;
  }

  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    word-spacing: -0.3em;
    outline: none;
  }

  /* The whole row is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  tbody tr:hover,
  .pointed {
    background: var(--sunken);
  }

  tbody tr.isWrong {
    background: var(--bad-soft);
  }

  [aria-current='true'] button::after {
    border: 2px solid var(--accent);
  }

  button:focus-visible::after {
    border: 3px solid var(--ink);
  }

  .gave,
  .isWrong .expected {
    font-weight: 700;
  }

  .isWrong .gave {
    color: var(--bad);
  }

  .isWrong .expected {
    color: var(--good);
  }

  .cross {
    position: absolute;
    margin: 0.15em 0 0 0.1em;
    pointer-events: none;
  }

  @container style(--small: true) {
    .board {
      height: min(var(--rows) * 2.6rem + 2.6rem, 9rem);
    }
  }
</style>
