<script lang="ts">
  import { WHY_TABS, WHY_TITLES } from '../../shared/why/view';
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Workspace from '../ui/Workspace.svelte';
  import DeadEnds from './DeadEnds.svelte';
  import Explainer from './Explainer.svelte';
  import RandomPlay from './RandomPlay.svelte';

  const { destination }: ScreenProps = $props();

  const topics = $derived(shell.state.course.topics.map((value) => ({ value, label: WHY_TITLES[value] })));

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
      <Segmented label="Topics" options={topics} value={view.tab} onchange={(tab) => call('why:tab', tab)} />
    {/snippet}
    {#if view.explanation}
      <Explainer
        {view}
        {...view.explanation}
        following={topics.at(topics.findIndex(({ value }) => value === view.tab) + 1)}
      />
    {:else if view.randomPlay}
      <RandomPlay {view} {...view.randomPlay} />
    {:else}
      <DeadEnds {view} />
    {/if}
  </Workspace>
{/if}
