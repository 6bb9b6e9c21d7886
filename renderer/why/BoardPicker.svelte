<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { WhyView } from '../../shared/why/view';
  import { call } from '../ipc.svelte';
  import { onCommands } from '../shell/commands';
  import { announce } from '../ui/announce';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';

  interface Props {
    view: WhyView;
  }

  const { view }: Props = $props();

  const options = $derived(view.boards.map(({ name }, value) => ({ value, label: name })));
  const choose = (board = view.choices.board): Promise<void> => call('why:choose', { board });

  $effect(() => onCommands({ new: choose }));
</script>

<div>
  <Select label="Board" {options} value={view.choices.board} onchange={choose} />
  {#if view.boards[view.choices.board]?.isScrambled}<IconButton
      label="Scramble again"
      icon={Shuffle}
      onclick={() => choose().then(() => announce('Scrambled'))}
    />{/if}
</div>

<style>
  div {
    display: grid;
    grid: auto / 1fr;
    grid-auto-flow: column;
    align-items: end;
    gap: var(--space-1);
  }
</style>
