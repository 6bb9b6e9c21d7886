<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Puzzle } from '../../shared/board/puzzle';
  import { InputError } from '../../shared/input-error';
  import type { WhyScene, Topic } from '../../shared/why/scene';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import SideColumn from '../ui/SideColumn.svelte';
  import StageBar from '../ui/StageBar.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { EXAMPLES } from './examples';
  import Figures from './Figures.svelte';
  import MatrixTable from './MatrixTable.svelte';

  interface Props {
    topic: Topic;
    /** The topic that the last step leads on to. */
    following: string;
    onfollow: () => unknown;
  }

  const { topic, following, onfollow }: Props = $props();

  let scenes: WhyScene[] = $state.raw([]);
  let step = $state(0);

  const scene: WhyScene | undefined = $derived(scenes[step]);
  const last = $derived(scenes.length - 1);

  async function load(puzzle: Puzzle): Promise<void> {
    scenes = await call('why:explain', { topic, puzzle }).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const figures = [{ label: 'The board', board: puzzle, marks: [] }];
      return [{ heading: 'Not on this board', text: error.message, figures }];
    });
    step = 0;
  }
</script>

<div class="stage">
  <div class={['scene', { 'with-matrix': scene?.matrix, 'one-row': scene?.figures[0].board.height === 1 }]}>
    {#if scene}<Figures figures={scene.figures} />{/if}
    {#if scene?.matrix}<MatrixTable matrix={scene.matrix} />{/if}
  </div>
  {#if last > 0}<StageBar><Stepper label="Step" {step} {last} onstep={(to) => (step = to)} /></StageBar>{/if}
</div>

<SideColumn>
  <section class="card stack explanation" aria-label="Explanation">
    <div class="words stack" aria-live="polite">
      {#if scene}
        <h2>{scene.heading}</h2>
        <p>{scene.text}</p>
      {/if}
    </div>
    <button type="button" class="button primary" onclick={() => (step < last ? step++ : onfollow())}>
      {step < last ? 'Next' : `On to ${following}`}<ChevronRight />
    </button>
  </section>
  <div class="card">
    <!-- These explanations solve their board, so Play's is not on offer where hints are switched off. -->
    <BoardPicker examples={EXAMPLES[topic]} playBoard={shell.state.policy.hints ? 'offered' : 'hidden'} onpick={load} />
  </div>
</SideColumn>

<style>
  .stage {
    display: flex;
    flex-direction: column;
  }

  .scene {
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .with-matrix {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 9fr);
  }

  .with-matrix.one-row {
    grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
  }

  /* Room for nearly any step, so that Next stays under the pointer. */
  .words {
    min-height: 8lh;
    font-size: max(var(--text-lg), var(--text-reading));
  }

  h2 {
    font-size: 1.26em;
  }
</style>
