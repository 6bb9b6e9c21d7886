<script lang="ts">
  import type { Report } from '../../shared/checks/report';

  const { report }: { report: Report } = $props();
  const notes = $derived(report.notes.filter((note) => note !== report.unjudged?.message));
</script>

{#if notes.length > 0}
  <ul class="muted" aria-label="What was forgiven">
    {#each notes as note, index (index)}<li>{note}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0;
    padding-left: var(--space-5);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
