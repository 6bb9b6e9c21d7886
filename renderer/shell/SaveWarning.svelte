<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { call } from '../ipc.svelte';
  import { shell } from './shell.svelte';

  /** A profile's export holds no marks. */
  const isGrading = $derived(shell.destination.screen === 'grade');
</script>

{#if shell.state.saveProblem && shell.state.profile}
  <section aria-label="Saving">
    <TriangleAlert />
    <p role="alert">
      <strong>Nothing is being saved</strong>, because {shell.state.saveProblem}. You can carry on.
      {#if isGrading}
        Changes to a class are lost if you quit while this message is here.
      {:else}
        If this message is still here when you leave, export your work first.
      {/if}
    </p>
    {#if !isGrading}<button class="button" onclick={() => call('profiles:export')}>Export my work…</button>{/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    background: var(--warn-soft);
    color: var(--warn);
  }

  p {
    flex: 1;
  }
</style>
