<script lang="ts">
  import type { Figure } from '../../../shared/lesson/step';
  import Rich from '../../ui/Rich.svelte';

  interface Props {
    figure: Figure;
  }

  const { figure }: Props = $props();
</script>

{#if figure.kind === 'table'}
  <table>
    <thead>
      <tr>
        {#each figure.head as heading, column (column)}
          <svelte:element this={heading ? 'th' : 'td'}><Rich text={heading} /></svelte:element>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each figure.rows as row, index (index)}
        <tr>
          {#each row as cell, column (column)}<td><Rich text={cell} /></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  {const tallest = $derived(Math.max(...figure.bars.map(({ count, outOf }) => count / outOf)))}
  <figure>
    <div class="bars">
      {#each figure.bars as { label, count, outOf } (label)}
        <div role="img" aria-label="{label}: {count} of {outOf}">
          <small>{count > 0 ? `${Math.round((100 * count) / outOf)}%` : 0}</small>
          <span class="bar" style:--height={count / outOf / tallest}></span>
          <b>{label}</b>
        </div>
      {/each}
    </div>
    <figcaption class="muted">{figure.caption}</figcaption>
  </figure>
{/if}

<style>
  table {
    border-collapse: collapse;
    font-size: 0.9em;
    line-height: 1.25;
  }

  table :global(:is(th, td)) {
    padding: 0.12em 0.5em;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  .bars {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
  }

  .bars > div {
    display: grid;
    justify-items: center;
  }

  .bar {
    width: 70%;
    height: calc(var(--height) * 4em);
    border-radius: 0.2em 0.2em 0 0;
    background: var(--accent);
  }

  b {
    width: 100%;
    border-top: 1px solid var(--line-strong);
    text-align: center;
  }

  figcaption {
    font-size: 0.88em;
    text-align: center;
  }
</style>
