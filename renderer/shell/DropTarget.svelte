<script lang="ts">
  import { openDropped } from '../ipc.svelte';

  let hovering = $state(false);

  const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function hover(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    hovering = true;
  }

  async function drop(event: DragEvent): Promise<void> {
    hovering = false;
    if (!holdsFiles(event)) return;
    // Taken on the way down, before an editor can paste the file into someone's work.
    event.preventDefault();
    event.stopPropagation();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await openDropped(file);
  }
</script>

<svelte:window ondragover={hover} ondropcapture={drop} ondragleave={(event) => (hovering &&= !!event.relatedTarget)} />

{#if hovering}
  <div><p>Drop to open</p></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 90;
    inset: var(--space-3);
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--ground) 88%, transparent);
    font-size: var(--text-2xl);
    font-weight: 700;
    pointer-events: none;
  }
</style>
