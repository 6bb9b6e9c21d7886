<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import History from '@lucide/svelte/icons/history';
  import type { PlayView } from '../../shared/play/view';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import IconButton from '../ui/IconButton.svelte';
  import SetupDialog from './SetupDialog.svelte';

  /** The ways to another board. */
  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  let choosing = $state(false);

  const deal = (): Promise<void> => call('play:deal', { setup: view.setup });

  $effect(() => onCommands({ new: deal }));
</script>

<div>
  <button class="button" title={shortcutOf('new')} onclick={deal}><Dices />New board</button>
  <button class="button" onclick={() => (choosing = true)}>Size, seed…</button>
  <IconButton
    label="Back to the previous board"
    icon={History}
    disabled={!view.hasPrevious}
    onclick={() => call('play:act', 'bringBackPrevious')}
  />
</div>

{#if choosing}
  <SetupDialog {view} onclose={() => (choosing = false)} />
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }

  .button {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
