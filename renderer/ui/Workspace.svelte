<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A screen's frame: its tabs over a stage, and a `.side-column` beside the two. */
  interface Props {
    /** A wider side column, for a screen that is there to be read. */
    reading?: boolean;
    tabs: Snippet;
    children: Snippet;
  }

  const { reading = false, tabs, children }: Props = $props();
</script>

<div class={['workspace', { reading }]}>
  <div class="tabs">{@render tabs()}</div>
  {@render children()}
</div>

<style>
  .workspace {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(18rem, 30vw, 23rem);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .reading {
    --text-reading: max(1.0625rem, min(1.4vw, 2.5vh));
    grid-template-columns: minmax(0, 1fr) clamp(21rem, 35vw, 30rem);
  }

  .tabs {
    --segment-padding: 0.4em;
    display: grid;
    overflow-x: auto;
  }
</style>
