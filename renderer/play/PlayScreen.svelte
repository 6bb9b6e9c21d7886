<script lang="ts">
  import { partAt } from '../../shared/play/parts';
  import type { PlayView } from '../../shared/play/view';
  import { call, on } from '../ipc.svelte';
  import type { ScreenProps } from '../shell/screens';
  import PlayTable from './PlayTable.svelte';

  const { destination }: ScreenProps = $props();

  let view: PlayView | undefined = $state.raw();

  $effect(() => on('play:view', (next) => (view = next)));

  $effect(() => {
    void call('play:show', { part: partAt(destination.place) });
  });

  // Nothing plays on unseen.
  $effect(() => () => view?.running && void call('play:autoplay', { action: 'pause' }));
</script>

{#if view}
  <PlayTable {view} />
{/if}
