<script lang="ts">
  import { partAt } from '../../shared/play/parts';
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import PlayWorkspace from './PlayWorkspace.svelte';

  const { destination }: ScreenProps = $props();

  // Asked first, so that the first view is already of that part.
  $effect(() => void call('play:show', { part: partAt(destination.place) }));
  const play = follow('play:screen');

  // Nothing plays on unseen.
  $effect(() => () => play.view?.running && void call('play:act', 'pause'));
</script>

{#if play.view}
  <PlayWorkspace view={play.view} />
{/if}
