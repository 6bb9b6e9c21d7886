<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The cards beside a `Workspace`'s stage. Each is as tall as its words, so its buttons stay near them. */
  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    grid-area: 1 / 2 / -1;
    position: relative;
    min-height: 0;
    /* Room for a focus ring inside what may scroll. */
    margin: -6px;
    padding: 6px;
    overflow-y: auto;
  }
</style>
