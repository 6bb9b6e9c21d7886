<script lang="ts">
  import { call } from '../ipc.svelte';

  /** Work under way, which can be cancelled. */
  interface Props {
    text: string;
    /** From 0 to 1, where that is known. */
    share?: number;
  }

  const { text, share }: Props = $props();
</script>

<div class="callout">
  {#if share === undefined}
    <progress aria-label="Reading"></progress>
  {:else}
    <progress aria-label="Checking" value={share}></progress>
  {/if}
  <p>{text}</p>
  <button class="button" onclick={() => call('grade:cancel')}>Cancel</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  progress {
    flex: 1;
    min-width: 8rem;
  }

  p {
    flex: 0 1 24rem;
    font-variant-numeric: tabular-nums;
  }
</style>
