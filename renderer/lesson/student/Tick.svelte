<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';

  interface Props {
    done: boolean;
  }

  const { done }: Props = $props();
</script>

{#if done}<CircleCheck color="var(--good)" role="img" aria-label="done" />{:else}<Circle class="muted" />{/if}
