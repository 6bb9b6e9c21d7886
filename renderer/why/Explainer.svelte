<script lang="ts">
  import { InputError } from '../../shared/input-error';
  import type { Puzzle, Scene, Topic } from '../../shared/lights/scene';
  import { call } from '../ipc.svelte';
  import { isDialogOpen, onCommands } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { EXAMPLES } from './examples';
  import Figures from './Figures.svelte';
  import MatrixTable from './MatrixTable.svelte';

  interface Props {
    topic: Topic;
  }

  const { topic }: Props = $props();

  let scenes: Scene[] = $state.raw([]);
  let step = $state(0);

  const scene: Scene | undefined = $derived(scenes[step]);
  const last = $derived(scenes.length - 1);

  async function load(puzzle: Puzzle): Promise<void> {
    scenes = await call('why:explain', { topic, puzzle }).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const figures = [{ label: 'The board', board: puzzle.board, marks: [] }];
      return [{ heading: 'Not on this board', text: error.message, figures }];
    });
    step = 0;
  }

  function go(to: number): void {
    step = Math.max(0, Math.min(last, to));
  }

  /** A presenter's clicker sends these two keys. */
  function turnPage(event: KeyboardEvent): void {
    if (isDialogOpen() || (event.key !== 'PageDown' && event.key !== 'PageUp')) return;
    event.preventDefault();
    go(step + (event.key === 'PageDown' ? 1 : -1));
  }

  $effect(() => onCommands({ undo: () => go(step - 1), redo: () => go(step + 1), restart: () => go(0) }));
</script>

<svelte:window onkeydown={turnPage} />

<div class={['stage', { 'with-matrix': scene?.matrix, 'one-row': scene?.figures[0].board.height === 1 }]}>
  {#if scene}<Figures figures={scene.figures} />{/if}
  {#if scene?.matrix}<MatrixTable matrix={scene.matrix} />{/if}
</div>

<section class="card stack" aria-label="Explanation">
  <!-- These explanations solve their board, so Play's is not on offer where hints are switched off. -->
  <BoardPicker examples={EXAMPLES[topic]} playBoard={shell.state.policy.hints ? 'offered' : 'hidden'} onpick={load} />
  <div class="words stack" aria-live="polite">
    {#if scene}
      <h2>{scene.heading}</h2>
      <p>{scene.text}</p>
    {/if}
  </div>
  {#if last > 0}
    <Stepper label="Step" {step} {last} onstep={go} />
    <button type="button" class={['button', { primary: step < last }]} onclick={() => go(step < last ? step + 1 : 0)}>
      {step < last ? 'Next' : 'Start again'}
    </button>
  {/if}
</section>

<style>
  .with-matrix {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 9fr);
  }

  .with-matrix.one-row {
    grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
  }

  .words {
    flex: 1;
    padding-top: var(--space-3);
    font-size: var(--text-lg);
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>
