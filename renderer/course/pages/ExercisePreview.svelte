<script lang="ts">
  import type { Exercise } from '../../../shared/course/course';
  import Rich from '../../ui/Rich.svelte';

  const { exercise }: { exercise: Exercise } = $props();
</script>

<div class="card stack">
  <h2>{exercise.title}</h2>
  <p><Rich text={exercise.text} /></p>
  {#each exercise.examples ?? [] as { call, result }, index (index)}
    <p class="example"><code>{call}</code> <span class="muted"><Rich text={result} /></span></p>
  {/each}
  {#each exercise.hints ?? [] as hint, index (index)}
    <p class="callout"><b>Hint {index + 1}.</b> <Rich text={hint} /></p>
  {/each}
</div>

<style>
  div {
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  div :global(code) {
    white-space: normal;
  }

  .example,
  .callout {
    font-size: var(--text-sm);
  }
</style>
