<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { pageKeys } from '../ui/page-keys';

  /** Starts and stops. It is one button, so that the keyboard keeps its place, and a clicker can start it. */
  interface Props {
    label: string;
    running: boolean;
    disabled?: boolean;
    onstart: () => unknown;
    onstop: () => unknown;
  }

  const { label, running, disabled = false, onstart, onstop }: Props = $props();
</script>

<svelte:window onkeydown={pageKeys((by) => by === 1 && !running && !disabled && onstart())} />

<button type="button" class="button primary" {disabled} onclick={() => (running ? onstop() : onstart())}>
  {#if running}<Square /> Stop{:else}<Play /> {label}{/if}
</button>
