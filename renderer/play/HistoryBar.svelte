<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { PlayView } from '../../shared/play/view';
  import { call } from '../ipc.svelte';
  import { shortcutOf } from '../shell/commands';
  import IconButton from '../ui/IconButton.svelte';
  import StageBar from '../ui/StageBar.svelte';

  interface Props {
    view: PlayView;
    editing: boolean;
  }

  let { view, editing = $bindable() }: Props = $props();

  const { step, steps, move, canRestart } = $derived(view.history);
  const place = $derived(move && (view.puzzle.height > 1 ? `(${move.x}, ${move.y})` : `x = ${move.x}`));
  const caption = $derived(move ? `${move.kind === 'press' ? 'pressed' : 'edited'} ${place}` : 'the start');
</script>

<StageBar>
  <IconButton
    label="Undo"
    icon={Undo2}
    shortcut={shortcutOf('undo')}
    disabled={step === 0}
    onclick={() => call('play:undo')}
  />
  <IconButton
    label="Redo"
    icon={Redo2}
    shortcut={shortcutOf('redo')}
    disabled={step === steps}
    onclick={() => call('play:redo')}
  />
  <input
    type="range"
    aria-label="History"
    aria-valuetext="Move {step} of {steps}: {caption}"
    max={steps}
    value={step}
    disabled={steps === 0}
    oninput={(event) => call('play:seek', { step: event.currentTarget.valueAsNumber })}
  />
  <span class="muted">{caption}</span>
  <button
    class="button quiet"
    aria-disabled={!canRestart}
    title={shortcutOf('restart')}
    onclick={() => call('play:restart')}
  >
    <RotateCcw />Restart
  </button>
  <button class="button quiet" aria-pressed={editing} title={shortcutOf('edit')} onclick={() => (editing = !editing)}>
    <Pencil />Edit lights
  </button>
</StageBar>

<style>
  input {
    flex: 1;
    min-width: 2rem;
  }

  span {
    width: 7.5rem;
    padding-left: var(--space-1);
    overflow: hidden;
    font-size: var(--text-sm);
    white-space: nowrap;
  }
</style>
