<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { sumOf } from '../../../shared/machines/machine';
  import { grouped } from '../../../shared/text/plural';
  import { onCommands, shortcutOf } from '../../shell/commands';
  import IconButton from '../../ui/IconButton.svelte';
  import StageBar from '../../ui/StageBar.svelte';

  interface Props {
    game: MachineGameView;
    onstep: (step: 'undo' | 'redo' | 'restart') => unknown;
  }

  const { game, onstep }: Props = $props();

  const count = $derived(sumOf(game.presses));
  const undo = (): unknown => onstep('undo');
  const redo = (): unknown => onstep('redo');
  const restart = (): unknown => game.canUndo && onstep('restart');

  $effect(() => onCommands({ undo, redo, restart }));
</script>

<StageBar>
  <IconButton label="Undo" icon={Undo2} shortcut={shortcutOf('undo')} disabled={!game.canUndo} onclick={undo} />
  <IconButton label="Redo" icon={Redo2} shortcut={shortcutOf('redo')} disabled={!game.canRedo} onclick={redo} />
  <p class="muted"><b>{grouped(count)}</b> {count === 1 ? 'press' : 'presses'}</p>
  <button
    type="button"
    class="button quiet"
    aria-disabled={!game.canUndo}
    title={shortcutOf('restart')}
    onclick={restart}
  >
    <RotateCcw />Restart
  </button>
</StageBar>

<style>
  p {
    flex: 1;
    text-align: center;
  }

  b {
    color: var(--ink);
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
  }
</style>
