<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import { call } from '../ipc.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { shell } from './shell.svelte';

  interface Props {
    /** In words that follow "because". */
    why: string;
    onprofiles: () => void;
  }

  const { why, onprofiles }: Props = $props();

  let isGivingUp = $state(false);
</script>

<section class="stack" aria-label="Waiting">
  <span class="icon muted"><Unplug /></span>
  <h1>Waiting for your saved work</h1>
  <p role="status">It cannot be read just now, because {why}.</p>
  <p class="muted">
    If it is on a USB stick, plug that in. If it is on the network, check the connection. This screen then carries on by
    itself.
  </p>
  <div class="cluster">
    {#if shell.destination.screen !== 'grade'}
      <button class="button" onclick={onprofiles}>Work in a new profile…</button>
    {/if}
    {#if shell.state.outage?.mayBeGone}
      <button class="button" onclick={() => (isGivingUp = true)}>Start a new data folder…</button>
    {/if}
  </div>
</section>

{#if isGivingUp}
  <Confirm
    title="Start a new data folder?"
    action="Start empty"
    onconfirm={() => call('shell:giveUpFolder').finally(() => (isGivingUp = false))}
    onclose={() => (isGivingUp = false)}
  >
    Do this only if the old folder is gone for good. An empty one is made in its place, with none of the earlier work.
  </Confirm>
{/if}

<style>
  section {
    position: absolute;
    z-index: 50;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 34rem);
    place-content: safe center;
    justify-items: center;
    padding: var(--space-5);
    overflow: auto;
    background: var(--ground);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .icon {
    font-size: var(--text-2xl);
    line-height: 1;
  }

  .cluster {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
