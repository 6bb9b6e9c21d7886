<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import type { HistoryView, Seek } from '../../shared/history';
  import { onCommands, shortcutOf } from '../shell/commands';
  import IconButton from './IconButton.svelte';

  /** Moves through a game's history, by its buttons and slider or by the menu. */
  interface Props {
    history: HistoryView;
    onseek: (seek: Seek) => unknown;
    /** What the game adds, at the end of the bar. */
    children: Snippet;
  }

  const { history, onseek, children }: Props = $props();

  const { played, length, caption, canRestart } = $derived(history);
  const undo = (): unknown => onseek('back');
  const redo = (): unknown => onseek('forward');
  const restart = (): unknown => onseek('restart');

  $effect(() => onCommands({ undo, redo, restart }));
</script>

<div class="stage-bar inline">
  <IconButton label="Undo" icon={Undo2} shortcut={shortcutOf('undo')} disabled={played === 0} onclick={undo} />
  <IconButton label="Redo" icon={Redo2} shortcut={shortcutOf('redo')} disabled={played === length} onclick={redo} />
  <input
    type="range"
    aria-label="History"
    aria-valuetext="Move {played} of {length}: {caption}"
    max={length}
    value={played}
    disabled={length === 0}
    oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
  />
  <span class="muted clipped">{caption}</span>
  <button class="button quiet" aria-disabled={!canRestart} title={shortcutOf('restart')} onclick={restart}>
    <RotateCcw />Restart
  </button>
  {@render children()}
</div>

<style>
  input {
    flex: 1;
    min-width: 2rem;
  }

  span {
    width: 7.5rem;
    padding-left: var(--space-1);
    font-size: var(--text-sm);
  }

  @container style(--small: true) {
    /* The slider says the same to a screen reader. */
    span {
      display: none;
    }
  }
</style>
