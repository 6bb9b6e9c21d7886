<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { boardFromRows } from '../../../shared/board/board';
  import type { Action } from '../../../shared/lesson/action';
  import type { DeskView } from '../../../shared/lesson/view';
  import { call } from '../../ipc.svelte';
  import { isDialogOpen, onCommands, runCommand, shortcutOf } from '../../shell/commands';
  import { shell } from '../../shell/shell.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import StepStage from '../step/StepStage.svelte';
  import OutlineDialog from './OutlineDialog.svelte';
  import StepPanel from './StepPanel.svelte';

  /** The lesson as a student works through it. */
  interface Props {
    view: DeskView;
    act: (action: Action) => unknown;
  }

  const { view, act }: Props = $props();

  let outlineOpen = $state(false);

  const { step, outline } = $derived(view);
  const chapter = $derived(outline.findIndex(({ name }) => name === step.chapter));
  const tabs = $derived(outline.map(({ name, done }, value) => ({ value, label: name, done })));

  $effect(() => onCommands({ restart: () => act({ kind: 'reset' }), new: () => act({ kind: 'deal' }) }));

  function turnPage(event: KeyboardEvent): void {
    if ((event.key !== 'PageDown' && event.key !== 'PageUp') || isDialogOpen()) return;
    event.preventDefault();
    act({ kind: event.key === 'PageDown' ? 'next' : 'back' });
  }

  /** A board with a rule of its own cannot come along. */
  async function playFreely(): Promise<void> {
    if (step.board.code) await call('play:openBoard', { board: boardFromRows(step.board.rows) });
    else shell.go({ screen: 'play' });
  }

  function go(id: string): void {
    outlineOpen = false;
    act({ kind: 'go', step: id });
  }
</script>

<svelte:window onkeydown={turnPage} />

<div class="desk">
  <div class="cluster bar">
    <Segmented label="Parts" options={tabs} value={chapter} onchange={(index) => act({ kind: 'chapter', index })} />
    <button type="button" class="button quiet outline" onclick={() => (outlineOpen = true)}>
      <ListChecks />Outline
    </button>
    {#if shell.state.policy.teacherTools}
      <IconButton
        label="Worksheets"
        icon={Printer}
        shortcut={shortcutOf('worksheets')}
        onclick={() => runCommand('worksheets')}
      />
      <IconButton
        label="Present"
        icon={Presentation}
        shortcut={shortcutOf('present')}
        onclick={() => runCommand('present')}
      />
    {/if}
  </div>
  <StepStage {step} {act}>
    {#snippet tools()}
      <div class="cluster">
        <button
          type="button"
          class="button quiet"
          aria-disabled={!step.board.touched}
          onclick={() => act({ kind: 'reset' })}
        >
          <RotateCcw />Reset
        </button>
        {#if step.board.dealable}
          <button type="button" class="button" onclick={() => act({ kind: 'deal' })}><Dices />Deal a row</button>
        {/if}
        <button type="button" class="button quiet free" onclick={playFreely}><Gamepad />Free play</button>
      </div>
    {/snippet}
  </StepStage>
  <StepPanel {step} {act} done={outline[chapter].steps[step.place.step].done} />
</div>

{#if outlineOpen}
  <OutlineDialog {outline} current={step.id} ongo={go} onclose={() => (outlineOpen = false)} />
{/if}

<style>
  .desk {
    --python-size: 1.0625rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(21rem, 38%, 28rem);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .bar {
    grid-column: 1 / -1;
  }

  .outline {
    margin-right: auto;
  }

  .free {
    margin-left: auto;
  }
</style>
