<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Dices from '@lucide/svelte/icons/dices';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SquareCode from '@lucide/svelte/icons/square-code';
  import X from '@lucide/svelte/icons/x';
  import type { RoomView } from '../../../shared/lesson/view';
  import { follow } from '../../ipc.svelte';
  import { onCommands } from '../../shell/commands';
  import IconButton from '../../ui/IconButton.svelte';
  import { control, direct, keepFocus, runPresenterKey } from '../presenter-keys';
  import RoomCover from './RoomCover.svelte';
  import Slide from './Slide.svelte';

  /** The lesson on the projector. */
  interface Props {
    view: RoomView;
  }

  const { view }: Props = $props();

  const heard = follow('lesson:class');
  const { step, cover } = $derived(view);
  const { place, board } = $derived(step);

  $effect(() => onCommands({ restart: () => direct({ kind: 'reset' }), new: () => direct({ kind: 'deal' }) }));
</script>

<svelte:window
  onkeydown={(event) => runPresenterKey(event, cover)}
  onmousedown={view.scratch ? undefined : keepFocus}
/>

{#if view.scratch}
  <!-- The editor is large, and most talks never open it. -->
  {#await import('../live/LiveCoding.svelte') then { default: LiveCoding }}<LiveCoding scratch={view.scratch} />{/await}
{:else if cover}
  <RoomCover {cover} {step} heard={heard.view} />
{:else}
  <Slide {step} act={direct} answered={heard.view?.answered}>
    {#snippet controls()}
      <IconButton
        label="Back"
        shortcut="Page Up"
        icon={ChevronLeft}
        disabled={place.first}
        onclick={() => direct({ kind: 'back' })}
      />
      <IconButton
        label="Next"
        shortcut="Page Down"
        icon={ChevronRight}
        disabled={place.last}
        onclick={() => direct({ kind: 'next' })}
      />
      <IconButton label="Restart the board" shortcut="R" icon={RotateCcw} onclick={() => direct({ kind: 'reset' })} />
      {#if board.dealable}<IconButton
          label="Deal a row"
          shortcut="D"
          icon={Dices}
          onclick={() => direct({ kind: 'deal' })}
        />{/if}
      <IconButton label="Code live" shortcut="L" icon={SquareCode} onclick={() => control('live')} />
      <IconButton label="Notes" shortcut="N" icon={NotebookText} onclick={() => control('notes')} />
      <IconButton label="Keys" shortcut="?" icon={Keyboard} onclick={() => control('keys')} />
      <IconButton label="Stop presenting" shortcut="Esc" icon={X} onclick={() => control('stop')} />
    {/snippet}
  </Slide>
{/if}
