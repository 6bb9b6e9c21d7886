<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { call } from '../ipc.svelte';
  import { shell } from './shell.svelte';
</script>

{#if shell.state.saveProblem && shell.state.profile}
  <section aria-label="Saving">
    <TriangleAlert />
    <p role="alert">
      <strong>Nothing is being saved</strong>, because {shell.state.saveProblem}. You can carry on. If this message is
      still here when you leave, export your work first.
    </p>
    <button class="button" onclick={() => call('profiles:export')}>Export my work…</button>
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
