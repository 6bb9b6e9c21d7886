<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { onMount, untrack } from 'svelte';
  import type { Puzzle } from '../../shared/board/puzzle';
  import { call } from '../ipc.svelte';
  import { onCommands } from '../shell/commands';
  import IconButton from '../ui/IconButton.svelte';
  import { type Example, exampleName } from './examples';

  interface Props {
    examples: readonly Example[];
    /** Whether the board now in Play is on offer, or even chosen to begin with. */
    playBoard: 'hidden' | 'offered' | 'chosen';
    onpick: (puzzle: Puzzle, fromPlay: boolean) => unknown;
  }

  const { examples, playBoard, onpick }: Props = $props();

  let choice: number | 'play' = $state(untrack(() => playBoard) === 'chosen' ? 'play' : 0);

  const scrambled = $derived(choice !== 'play' && examples[choice].start !== 'all off');

  async function pick(): Promise<void> {
    if (choice === 'play') await onpick(await call('play:board'), true);
    else await onpick(await call('why:example', examples[choice]), false);
  }

  onMount(() => void pick());
  $effect(() => onCommands({ new: pick }));
</script>

<div>
  <label class="field">
    Board
    <select bind:value={choice} onchange={pick}>
      {#each examples as example, index (example)}
        <option value={index}>{exampleName(example)}</option>
      {/each}
      {#if playBoard !== 'hidden'}<option value="play">My board from Play</option>{/if}
    </select>
  </label>
  {#if scrambled}<IconButton label="Scramble again" icon={Shuffle} onclick={pick} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }

  label {
    flex: 1;
  }
</style>
