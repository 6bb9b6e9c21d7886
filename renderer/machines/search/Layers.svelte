<script lang="ts">
  import type { SearchStepView } from '../../../shared/machines/explanations';
  import { counted, grouped } from '../../../shared/text/plural';
  import Pattern from '../Pattern.svelte';

  /** The patterns that a search has met after some steps, in a band for each number of presses. */
  interface Props {
    bands: SearchStepView['bands'];
  }

  const { bands }: Props = $props();

  function followNewest(holder: HTMLElement): void {
    if (bands.length > 0) holder.scrollTop = holder.scrollHeight;
  }

  const KINDS = { visited: 'Visited', current: 'Visiting', frontier: 'Frontier', path: 'Way to the goal' };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="bands" role="group" aria-label="Patterns met" tabindex="0" {@attach followNewest}>
  {#each bands as { count, shown }, presses (presses)}
    <h2>{counted(presses, 'press')}</h2>
    <ul class="cluster bare-list">
      {#each shown as { pattern, kind, isNew, button } (pattern)}
        <li class={['chip', kind, { fresh: isNew }]} title={button === undefined ? undefined : `By button ${button}`}>
          <Pattern {pattern} /><span class="visually-hidden">{kind}</span>
        </li>
      {/each}
      {#if count > shown.length}<li class="more">and {grouped(count - shown.length)} more</li>{/if}
    </ul>
  {/each}
</div>
<div class="legend cluster" aria-hidden="true">
  {#each Object.entries(KINDS) as [kind, label] (kind)}<span class="inline">
      <i class={['chip', kind]}></i>{label}
    </span>{/each}
</div>

<style>
  .bands {
    flex: 1;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    min-height: 0;
    overflow: auto;
    font-size: max(1rem, min(1.6vw, 2.8vh));
  }

  h2,
  .more,
  .legend {
    color: var(--muted);
    font-size: max(var(--text-sm), 0.75em);
    line-height: 2;
  }

  ul {
    gap: 0.35rem;
  }

  .chip {
    position: relative;
    display: flex;
    align-items: center;
    max-width: 100%;
    height: 1.75em;
    padding: 0 0.35em;
    border: 2px solid transparent;
    border-radius: var(--radius);
  }

  .visited {
    background: var(--tile);
  }

  .frontier {
    border: 2px dashed var(--accent);
  }

  .current {
    border-color: var(--ink);
    background: var(--tile);
  }

  .path {
    border: 4px double var(--good);
    background: var(--good-soft);
  }

  .fresh {
    animation: arrive 250ms ease-out;
  }

  @keyframes arrive {
    from {
      translate: 0 -0.6rem;
      opacity: 0;
    }
  }

  .legend {
    gap: 0 var(--space-4);
  }

  .legend span {
    gap: var(--space-1);
  }

  i.chip {
    width: 1.5rem;
    height: 1rem;
    border-radius: 0.3rem;
  }
</style>
