<script lang="ts">
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import CodeWorkspace from './CodeWorkspace.svelte';

  /** A place is the id of an exercise. */
  const { destination }: ScreenProps = $props();

  $effect(() => {
    if (destination.place) void call('code:chooseExercise', { exercise: destination.place });
  });
  const code = follow('code:screen');
</script>

{#if code.view}<CodeWorkspace view={code.view} />{/if}
