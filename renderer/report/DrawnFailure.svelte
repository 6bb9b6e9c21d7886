<script lang="ts">
  import type { Cell } from '../../shared/board/board';
  import type { Drawing } from '../../shared/checks/report';
  import { type Mark, marksOn } from '../../shared/board/mark';
  import SmallBoard from './SmallBoard.svelte';

  interface Props {
    drawing: Drawing;
    /** With this, a light that the code made can be clicked to ask why. */
    onwhy?: (cell: Cell) => unknown;
  }

  const { drawing, onwhy }: Props = $props();

  type Shown = number[][] | string;

  function differences(actual: Shown, expected: Shown): Mark[] {
    if (typeof actual === 'string' || typeof expected === 'string') return [];
    const cells = actual.flatMap((row, y) => row.flatMap((light, x) => (light === expected[y]?.[x] ? [] : [{ x, y }])));
    return marksOn(cells, 'wrong');
  }

  /** Each clicked light carries the numbers of the moves that click it. */
  function numbered(clicks: Cell[]): Mark[] {
    const movesOn = (cell: Cell): number[] =>
      clicks.flatMap(({ x, y }, move) => (x === cell.x && y === cell.y ? [move + 1] : []));
    return clicks.map((cell) => ({ cell, kind: 'press', text: movesOn(cell).join(',') }));
  }
</script>

{#snippet panel(caption: string, shown: Shown, tone: string, marks: Mark[] = [], onpress?: Props['onwhy'])}
  <figure>
    <figcaption class={tone}>{caption}</figcaption>
    {#if typeof shown === 'string'}<p>{shown}</p>{:else}<SmallBoard
        rows={shown}
        label={caption}
        {marks}
        {onpress}
      />{/if}
    {#if onpress && typeof shown !== 'string'}<small class="muted">Click one to ask why</small>{/if}
  </figure>
{/snippet}

<div class="stage">
  {#if drawing.kind === 'move'}
    {const { before, click, expected, actual } = $derived(drawing)}
    {@render panel(click ? 'Click here' : 'Before', before, 'given', marksOn(click ? [click] : [], 'press'))}
    {@render panel('Should be', expected, 'right')}
    {@render panel('Was', actual, 'wrong', differences(actual, expected), onwhy)}
  {:else if drawing.kind === 'call'}
    {const { call, board, clicks = [], expected, actual } = $derived(drawing)}
    {@render panel(
      !board ? 'The call' : clicks.length > 0 ? 'Click in order' : 'The lights',
      board ?? call,
      'given',
      numbered(clicks),
    )}
    {@render panel('Should be', expected, 'right')}
    {@render panel('Was', actual, 'wrong')}
  {:else}
    {const most = $derived(Math.max(2 * drawing.expected, ...drawing.actual.flat()))}
    <figure>
      <figcaption class="given">{drawing.caption}. The line is a fair {drawing.expected}%.</figcaption>
      {#each drawing.actual.toReversed() as row, y (y)}
        <div class="shares">
          {#each row as share, x (x)}
            <span style:--share="{(100 * share) / most}%" style:--fair="{(100 * drawing.expected) / most}%">
              {Math.round(share)}%
            </span>
          {/each}
        </div>
      {/each}
    </figure>
  {/if}
</div>

<style>
  .stage {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    font-size: var(--text-sm);
  }

  figure {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }

  figcaption {
    font-weight: 700;
  }

  .given {
    color: var(--muted);
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }

  p {
    margin: auto;
  }

  .shares {
    display: flex;
    justify-content: center;
    gap: var(--space-1);
    width: 100%;
  }

  .shares span {
    flex: 0 1 2.8rem;
    white-space: nowrap;
  }

  .shares span::before {
    content: '';
    display: block;
    height: 2.6rem;
    border-radius: var(--space-1);
    background:
      linear-gradient(to top, #0000 calc(var(--fair) - 1px), var(--ink) 0 calc(var(--fair) + 1px), #0000 0),
      linear-gradient(to top, var(--lamp-rim) var(--share), var(--tile) 0);
  }
</style>
