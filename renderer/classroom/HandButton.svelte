<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { call, follow } from '../ipc.svelte';

  const status = follow('classroom:status');
  const isRaised = $derived(status.view?.hand !== undefined);
</script>

<button
  class="button quiet"
  aria-label="Raise my hand"
  title={isRaised ? 'Lower my hand' : 'Raise my hand'}
  aria-pressed={isRaised}
  onclick={() => call('classroom:setHand', { isRaised: !isRaised })}
>
  <Hand /><span>Hand up</span>
</button>

<style>
  button {
    flex: none;
    padding-inline: 0.6em;
  }

  @media (width < 75rem) {
    span {
      display: none;
    }
  }
</style>
