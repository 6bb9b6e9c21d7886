<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { WhyScene } from '../../shared/why/scene';
  import type { WhyTab, WhyView } from '../../shared/why/view';
  import { call } from '../ipc.svelte';
  import EliminationTable from '../ui/EliminationTable.svelte';
  import { readOut } from '../ui/read-out';
  import Stepper from '../ui/Stepper.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import Figures from './Figures.svelte';

  interface Props {
    view: WhyView;
    scene: WhyScene;
    step: number;
    last: number;
    /** The tab that the last step leads on to, unless the course ends Why here. */
    following?: { value: WhyTab; label: string };
  }

  const { view, scene, step, last, following }: Props = $props();

  const next = (): Promise<void> =>
    step < last || !following ? call('why:seek', 'forward') : call('why:tab', following.value);
</script>

<div class="stage column">
  <div class={['scene', { 'with-table': scene.table, 'one-row': scene.figures[0].board.height === 1 }]}>
    <Figures figures={scene.figures} />
    {#if scene.table}<EliminationTable table={scene.table} />{/if}
  </div>
  {#if last > 0}<div class="stage-bar inline">
      <Stepper label="Step" {step} {last} onseek={(seek) => call('why:seek', seek)} />
    </div>{/if}
</div>

<div class="side-column stack">
  <section class="card stack explanation" aria-label="Explanation">
    <div class="words stack" {@attach readOut}>
      <h2>{scene.heading}</h2>
      <p>{scene.text}</p>
    </div>
    <button type="button" class="button primary" aria-disabled={step >= last && !following} onclick={next}>
      {step < last || !following ? 'Next' : `On to ${following.label}`}<ChevronRight />
    </button>
  </section>
  <div class="card"><BoardPicker {view} /></div>
</div>

<style>
  .scene {
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  .with-table {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 9fr);
  }

  .with-table.one-row {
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

  @container style(--small: true) {
    .words {
      min-height: 6lh;
    }
  }
</style>
