<script lang="ts">
  import type { ScreenProps } from '../shell/screens';
  import Segmented from '../ui/Segmented.svelte';
  import Workspace from '../ui/Workspace.svelte';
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

  const following = $derived(TABS[TABS.findIndex(({ value }) => value === view.tab) + 1]);

  function show(tab: typeof view.tab): void {
    if (tab !== view.tab) view = { tab, sent: false };
  }
</script>

<Workspace reading>
  {#snippet tabs()}
    <h1 class="visually-hidden">Why it works</h1>
    <Segmented label="Topics" options={TABS} value={view.tab} onchange={show} />
  {/snippet}
  {#key view}
    {#if view.tab === 'random'}
      <RandomPlay fromPlay={view.sent} />
    {:else if view.tab === 'dead-ends'}
      <DeadEnds />
    {:else}
      <Explainer topic={view.tab} following={following.label} onfollow={() => show(following.value)} />
    {/if}
  {/key}
</Workspace>
