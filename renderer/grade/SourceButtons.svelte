<script lang="ts">
  import { call } from '../ipc.svelte';

  interface Props {
    primary?: boolean;
  }

  const { primary = false }: Props = $props();
</script>

<div class="cluster">
  <button class={['button', { primary }]} onclick={() => call('grade:chooseSubmissions', { kind: 'zip' })}>
    Choose a zip…
  </button>
  <button class="button" onclick={() => call('grade:chooseSubmissions', { kind: 'folder' })}>Choose a folder…</button>
</div>
