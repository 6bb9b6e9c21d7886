<script lang="ts">
  import type { ScreenProps } from '../shell/screens';
  import Segmented from '../ui/Segmented.svelte';
  import DeadEnds from './DeadEnds.svelte';
  import Explainer from './Explainer.svelte';
  import RandomPlay from './RandomPlay.svelte';

  const TABS = [
    { value: 'order', label: 'Order' },
    { value: 'chasing', label: 'Chasing' },
    { value: 'elimination', label: 'Elimination' },
    { value: 'quiet', label: 'Quiet patterns' },
    { value: 'random', label: 'Random play' },
    { value: 'dead-ends', label: 'Dead ends' },
  ] as const;

  const { destination }: ScreenProps = $props();

  /** `sent` is whether another screen led here, and not a click on the tab. */
  let view = $derived({ tab: (TABS.find(({ value }) => value === destination.place) ?? TABS[0]).value, sent: true });
</script>

<div class="why">
  <header>
    <h1 class="visually-hidden">Why it works</h1>
    <Segmented
      label="Topics"
      options={TABS}
      value={view.tab}
      onchange={(tab) => tab === view.tab || (view = { tab, sent: false })}
    />
  </header>
  {#key view}
    {#if view.tab === 'random'}
      <RandomPlay fromPlay={view.sent} />
    {:else if view.tab === 'dead-ends'}
      <DeadEnds />
    {:else}
      <Explainer topic={view.tab} />
    {/if}
  {/key}
</div>

<style>
  .why {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  header {
    grid-column: 1 / -1;
  }

  .why > :global(.stage) {
    padding: var(--space-4);
  }

  .why > :global(.card) {
    overflow-y: auto;
  }
</style>
