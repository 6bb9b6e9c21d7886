<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What there is to say about the board, and the next step to take. */
  interface Props {
    title: string;
    tone?: 'good' | 'warn';
    children: Snippet;
    actions?: Snippet;
  }

  const { title, tone, children, actions }: Props = $props();
</script>

<div class={['callout', tone]}>
  <p class="title">{title}</p>
  <p class="text">{@render children()}</p>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .callout {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3);
    line-height: 1.3;
  }

  .title {
    font-size: var(--text-lg);
    font-weight: 750;
  }

  .text {
    color: var(--ink);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }

  .actions:empty {
    display: none;
  }

  .actions > :global(:first-child) {
    flex: 1;
  }
</style>
