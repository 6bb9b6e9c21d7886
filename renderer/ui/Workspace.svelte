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
  }

  @container style(--small: true) {
    .workspace {
      grid-template: none / minmax(0, 1fr) clamp(15rem, 38vw, 21rem);
      align-content: start;
      padding-top: var(--space-2);
      row-gap: var(--space-2);
    }

    .reading {
      --text-reading: 1rem;
    }

    .tabs {
      grid-column: 1 / -1;
    }

    /* The board stays in sight while the words beside it scroll. */
    .workspace :global(.stage:has(+ .side-column)) {
      position: sticky;
      top: var(--space-1);
      align-self: start;
      height: var(--stage-height, var(--pane-height));
      min-height: var(--pane-height);
    }
  }

  /* Past 200% zoom, there is room for only one column. */
  @media (width < 38rem) {
    .workspace {
      display: flex;
      flex-direction: column;
    }

    .workspace :global(.stage:has(+ .side-column)) {
      position: static;
      align-self: stretch;
    }
  }
</style>
