<script lang="ts">
  import { call } from '../../ipc.svelte';
</script>

<div class="callout inline">
  <p role="status">Your teacher is presenting.</p>
  <button class="button primary" onclick={() => call('lesson:follow', { isFollowing: true })}>Follow</button>
</div>

<style>
  div {
    justify-content: space-between;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
</style>
