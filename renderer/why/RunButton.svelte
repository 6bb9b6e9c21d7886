<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { call } from '../ipc.svelte';
  import { pageKeys } from '../ui/page-keys';

  /** Starts and stops. It is one button, so that the keyboard keeps its place, and a clicker can start it. */
  interface Props {
    label: string;
    running: boolean;
    disabled?: boolean;
  }

  const { label, running, disabled = false }: Props = $props();
</script>

<svelte:window onkeydown={pageKeys((by) => by === 1 && !running && !disabled && call('why:start'))} />

<button type="button" class="button primary" {disabled} onclick={() => call(running ? 'why:stop' : 'why:start')}>
  {#if running}<Square /> Stop{:else}<Play /> {label}{/if}
</button>
