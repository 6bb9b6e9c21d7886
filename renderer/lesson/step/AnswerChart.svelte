<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { AnswerBar } from '../../../shared/lesson/view';
  import Rich from '../../ui/Rich.svelte';

  /** A class's answers, with no names. It is sized by its parent's type. */
  const { bars }: { bars: readonly AnswerBar[] } = $props();

  const most = $derived(Math.max(1, ...bars.map(({ count }) => count)));
</script>

<table aria-label="The class’s answers">
  <tbody>
    {#each bars as { label, count, isRight }, index (index)}
      <tr class={{ isRight }}>
        <th scope="row"><Rich text={label} /></th>
        <td>
          <span class="bar" style:--share={count / most}></span>
          <b>{count}</b>
          {#if isRight}<Check role="img" aria-label="right" />{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    display: grid;
    width: 100%;
  }

  tbody {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    gap: 0.4em 0.6em;
  }

  tr {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  th {
    font-weight: 600;
    line-height: 1.15;
    text-align: right;
    overflow-wrap: anywhere;
  }

  td {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .bar {
    flex: none;
    width: calc(var(--share) * (100% - 3.8em) + 0.12em);
    height: 1.3em;
    border-radius: 0 0.2em 0.2em 0;
    background: var(--muted);
  }

  .isRight td {
    color: var(--good);
  }

  .isRight .bar {
    background: var(--good);
  }
</style>
