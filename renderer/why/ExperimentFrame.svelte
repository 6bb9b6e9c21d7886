<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What an experiment draws, beside its question and its controls. */
  interface Props {
    label: string;
    question: string;
    drawing: Snippet;
    children: Snippet;
  }

  const { label, question, drawing, children }: Props = $props();
</script>

<div class="stage">{@render drawing()}</div>

<div class="side-column stack">
  <section class="card stack" aria-label={label}>
    <h2>{question}</h2>
    {@render children()}
  </section>
</div>

<style>
  /* Both are read from across a room. */
  .stage,
  section {
    --text-sm: calc(0.82 * var(--text-reading));
    --text-md: max(1rem, 0.88 * var(--text-reading));
    padding: var(--space-4);
    font-size: var(--text-md);
  }

  h2 {
    font-size: 1.5em;
  }
</style>
