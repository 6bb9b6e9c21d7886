<script lang="ts">
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import CodeWorkspace from './CodeWorkspace.svelte';
  import OtherStarter from './OtherStarter.svelte';

  /** A place is the id of an exercise. */
  const { destination }: ScreenProps = $props();

  $effect(() => {
    if (destination.place) void call('code:chooseExercise', { exercise: destination.place });
  });
  const code = follow('code:screen');
</script>

{#if code.view}
  <div class="code">
    {#if code.view.isFromOtherStarter}<OtherStarter />{/if}
    <CodeWorkspace view={code.view} />
  </div>
{/if}

<style>
  .code {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .code > :global(:first-child:not(.callout)) {
    grid-row: 1 / -1;
  }
</style>
