<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What there is to say about the board, and the next step to take. */
  interface Props {
    title: string;
    tone?: 'plain' | 'win' | 'dead-end';
    children?: Snippet;
    actions?: Snippet;
  }

  const { title, tone = 'plain', children, actions }: Props = $props();
</script>

<div class="advice">
  <div>
    <p class={['title', tone]}>{title}</p>
    {#if children}<p class="muted">{@render children()}</p>{/if}
  </div>
  <div class="cluster">{@render actions?.()}</div>
</div>

<style>
  .advice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  .title {
    font-size: var(--text-lg);
    font-weight: 700;
  }

  .win {
    color: var(--lamp);
    font-size: var(--text-xl);
    line-height: 1.2;
  }

  .dead-end {
    color: var(--witness);
  }

  .muted {
    max-width: 46rem;
    line-height: 1.3;
  }

  .cluster {
    flex: none;
    flex-wrap: nowrap;
  }
</style>
