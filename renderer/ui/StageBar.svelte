<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The controls along the foot of a stage. */
  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    flex: none;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
