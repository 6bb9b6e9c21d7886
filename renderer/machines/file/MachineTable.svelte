<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { FileRow, FileView } from '../../../shared/machines/file-view';
  import { grouped } from '../../../shared/text/plural';
  import { call } from '../../ipc.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import AnswerCell from './AnswerCell.svelte';

  /** Only the rows in view exist, here or anywhere: the scroll position picks them, and the main process sends them. */
  interface Props {
    view: FileView;
    onplay: (row: FileRow) => unknown;
  }

  const { view, onplay }: Props = $props();

  /** Chromium cannot scroll through much more, so a longer table moves several rows for each row's height. */
  const TALLEST = 8_000_000;

  let height = $state(0);
  let rowHeight = $state(0);
  let scrolled = $state(0);
  let lastRequest: Promise<unknown> = Promise.resolve();

  const fitting = $derived(rowHeight > 0 ? Math.max(1, Math.min(200, Math.floor(height / rowHeight) - 1)) : 0);
  const hidden = $derived(Math.max(0, view.rowCount - fitting));
  const travel = $derived(Math.min(TALLEST, hidden * rowHeight));
  const first = $derived(travel > 0 ? Math.round(Math.min(1, scrolled / travel) * hidden) : 0);

  // One request at a time, and only the latest, so that a fast scroll cannot queue up pages that nobody will see.
  $effect(() => {
    const inView = { first, count: fitting };
    const ask = (): unknown => inView.first === first && call('machines:scroll', inView);
    lastRequest = lastRequest.then(ask, ask);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class="scroller"
  role="group"
  aria-label="Rows"
  tabindex="0"
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
>
  <div role="table" aria-label="Machines" aria-rowcount={view.rowCount + 1} style:height="{height}px">
    <div role="row" aria-rowindex="1" class="head" bind:offsetHeight={rowHeight}>
      <div role="columnheader" class="line">Line</div>
      <div role="columnheader">Machine</div>
      <div role="columnheader" class="clipped">Lights, and each button</div>
      <div role="columnheader" class="clipped">Counters, and each button</div>
      <div role="columnheader">Play</div>
    </div>
    {#each view.rows as row, index (index)}
      <div role="row" aria-rowindex={view.first + index + 2}>
        <div role="rowheader" class="line clipped">{grouped(row.line)}</div>
        <div role="cell" class="clipped" title={row.text}><code>{row.text}</code></div>
        <AnswerCell answer={row.lights} />
        <AnswerCell answer={row.counters} />
        <div role="cell">
          <IconButton label="Play line {row.line}" icon={Play} onclick={() => onplay(row)} />
        </div>
      </div>
    {/each}
  </div>
  <div style:height="{travel}px"></div>
</div>

<style>
  .scroller {
    flex: 1;
    contain: size;
    overflow: hidden auto;
    overflow-anchor: none;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }

  [role='table'] {
    position: sticky;
    top: 0;
    overflow: clip;
    font-variant-numeric: tabular-nums;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: 4.6rem minmax(0, 5fr) minmax(0, 2.6fr) minmax(0, 3.4fr) 2.4rem;
    align-items: center;
    gap: var(--space-4);
    height: round(2.4rem, 1px);
    padding-right: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  [role='row']:hover {
    background: var(--sunken);
  }

  .head {
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .line {
    color: var(--muted);
    text-align: right;
  }

  code {
    font-size: var(--text-sm);
  }

  @container style(--small: true) {
    .scroller {
      min-height: var(--pane-height);
    }
  }
</style>
