<script lang="ts">
  import { WHY_TABS, type WhyTab } from '../../shared/why/view';
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Workspace from '../ui/Workspace.svelte';
  import DeadEnds from './DeadEnds.svelte';
  import Explainer from './Explainer.svelte';
  import RandomPlay from './RandomPlay.svelte';

  const { destination }: ScreenProps = $props();

  const LABELS: Record<WhyTab, string> = {
    order: 'Order',
    chasing: 'Chasing',
    elimination: 'Elimination',
    quiet: 'Quiet patterns',
    random: 'Random play',
    'dead-ends': 'Dead ends',
  };
  const TABS = WHY_TABS.map((value) => ({ value, label: LABELS[value] }));

  // Asked first, so that the first view is already of that tab.
  $effect(
    () =>
      void call(
        'why:arrive',
        WHY_TABS.find((tab) => tab === destination.place),
      ),
  );
  const why = follow('why:screen');

  // Nothing runs on unseen.
  $effect(() => () => void call('why:stop'));
</script>

{#if why.view}
  {const view = $derived(why.view)}
  <Workspace reading>
    {#snippet tabs()}
      <h1 class="visually-hidden">Why it works</h1>
      <Segmented label="Topics" options={TABS} value={view.tab} onchange={(tab) => call('why:tab', tab)} />
    {/snippet}
    {#if view.explanation}
      <Explainer {view} {...view.explanation} following={TABS[WHY_TABS.indexOf(view.tab) + 1]} />
    {:else if view.randomPlay}
      <RandomPlay {view} {...view.randomPlay} />
    {:else}
      <DeadEnds {view} />
    {/if}
  </Workspace>
{/if}
