<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isOn, sameCell } from '../../shared/board/board';
  import type { PlayView, Proof } from '../../shared/play/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Advice from '../ui/Advice.svelte';

  interface Props {
    view: PlayView;
    proof: Proof | undefined;
    showingWayOut: boolean;
  }

  let { view, proof, showingWayOut = $bindable() }: Props = $props();

  const proving = $derived(proof !== undefined);
  const off = $derived(proof?.witness.filter((cell) => !isOn(view.puzzle, cell)).length ?? 0);
  const justFlipped = $derived(view.flipped?.filter((cell) => proof?.witness.some((other) => sameCell(cell, other))));

  const title = $derived.by(() => {
    if (!proof) return 'This board is a dead end';
    if (showingWayOut) return `A way out: change ${counted(proof.wayOut.length, 'light')} by hand`;
    return `${off} of the boxed lights ${off === 1 ? 'is' : 'are'} off: an odd number`;
  });

  $effect(() => {
    if (proving) return () => (showingWayOut = false);
  });

  function next(): void {
    if (!proof) void call('play:prove');
    else if (showingWayOut) void call('play:takeWayOut');
    else showingWayOut = true;
  }
</script>

<Advice {title} tone="warn">
  {#if !proof}
    No presses can turn every light on{view.part === 4 ? ', so the computer will never stop' : ''}.
  {:else if showingWayOut}
    No press can do that, which is why it helps. The board can then be won.
  {:else}
    Every press flips an even number of them, so the count stays odd and never reaches 0.
    {justFlipped ? `That press flipped ${justFlipped.length}.` : 'Try any press.'}
  {/if}
  {#snippet actions()}
    <button class={['button', { primary: view.part !== 4 }]} onclick={next}>
      {!proof ? 'Show me why' : showingWayOut ? 'Do it for me' : 'A way out'}
    </button>
    {#if proof}<IconButton label="Hide the proof" icon={X} onclick={() => call('play:hideHelp')} />{/if}
  {/snippet}
</Advice>
