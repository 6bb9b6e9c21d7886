<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';

  /** Starts and stops. It is one button, so that the keyboard keeps its place. */
  interface Props {
    label: string;
    running: boolean;
    disabled?: boolean;
    onstart: () => unknown;
    onstop: () => unknown;
  }

  const { label, running, disabled = false, onstart, onstop }: Props = $props();
</script>

<button type="button" class="button primary" {disabled} onclick={() => (running ? onstop() : onstart())}>
  {#if running}<Square /> Stop{:else}<Play /> {label}{/if}
</button>
