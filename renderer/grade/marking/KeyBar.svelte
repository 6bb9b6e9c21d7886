<script lang="ts">
  import { type Key, pressKey } from './keys';

  /** Answers these keys, and shows them. One with no label stands beside the next. */
  const { keys }: { keys: Key[] } = $props();
</script>

<svelte:window onkeydown={(event) => pressKey(event, keys)} />

<ul class="bare-list cluster muted" aria-label="Keys">
  {#each keys as { key, label } (key)}<li class={{ labelled: label }}><kbd>{key}</kbd> {label}</li>{/each}
</ul>

<style>
  ul {
    gap: var(--space-1);
    font-size: var(--text-sm);
  }

  .labelled {
    margin-right: var(--space-2);
  }

  kbd {
    color: var(--ink);
  }
</style>
