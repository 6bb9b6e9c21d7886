<script lang="ts">
  import { minutesText } from '../../../shared/classroom/status';
  import type { TableRow } from '../../../shared/classroom/table';
  import { call } from '../../ipc.svelte';

  const { rows, onopen }: { rows: TableRow[]; onopen: (id: string) => void } = $props();

  const hands = $derived(
    rows.flatMap(({ id, name, hand }) => (hand ? { id, name, ...hand } : [])).sort((a, b) => a.place - b.place),
  );
</script>

<section class="card" aria-label="Hands">
  <h2>Hands</h2>
  <ol class="bare-list">
    {#each hands as { id, name, place, forMs } (id)}
      <li class="inline">
        <b>{place}</b>
        <div>
          <button class="name clipped" title={name} onclick={() => onopen(id)}><bdi>{name}</bdi></button>
          <small class="muted">{minutesText(forMs)}</small>
        </div>
        <button
          class="button"
          aria-label="Lower the hand of {name}"
          onclick={() => call('classroom:lowerHand', { id })}
        >
          Lower
        </button>
      </li>
    {/each}
  </ol>
  {#if hands.length === 0}<p class="muted">No hand is up.</p>{/if}
</section>

<style>
  /* Its height is fixed, so that a new hand does not move what is below. */
  section {
    flex: 0 0 38%;
    padding: var(--space-3);
    overflow-y: auto;
  }

  h2 {
    margin-bottom: var(--space-2);
  }

  li + li {
    margin-top: var(--space-2);
  }

  b {
    color: var(--accent);
    font-size: var(--text-lg);
  }

  div {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  .name {
    display: block;
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 650;
  }

  .button {
    font-size: var(--text-sm);
  }
</style>
