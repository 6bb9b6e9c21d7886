<script lang="ts">
  import type { Seek } from '../../../shared/history';
  import { pressList } from '../../../shared/machines/explanations';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { counted, grouped } from '../../../shared/text/plural';
  import { call, follow } from '../../ipc.svelte';
  import EliminationTable from '../../ui/EliminationTable.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Pattern from '../Pattern.svelte';
  import Layers from './Layers.svelte';

  /** Part 1 by a search and by elimination, side by side and a step each at a time. */
  interface Props {
    game: MachineGameView;
  }

  const { game }: Props = $props();

  const METHODS = [
    { value: 'breadth-first', label: 'Breadth-first' },
    { value: 'dijkstra', label: 'Dijkstra' },
  ] as const;

  $effect(() => void call('machines:explain', 'lights'));
  const explanations = follow('machines:explanations');

  const answer = $derived(game.answers.lights);
  const seek = (seek: Seek): Promise<void> => call('machines:searchStep', seek);
</script>

{#if explanations.view?.lights}
  {const { step, last, method, search, elimination, eliminationSteps } = $derived(explanations.view.lights)}
  {const isEliminated = $derived(step >= eliminationSteps)}
  <div class="tab wide-panes">
    <section class="stage stack" aria-label="Search">
      <header class="inline">
        <Segmented
          label="Method"
          options={METHODS}
          value={method}
          onchange={(value) => call('machines:searchMethod', value)}
        />
        <dl>
          <div>
            <dt>Goal</dt>
            <dd class="goal"><Pattern pattern={game.machine.lights.map((on) => (on ? '#' : '.')).join('')} /></dd>
          </div>
          <div>
            <dt>Visited</dt>
            <dd>{grouped(search.visited)}</dd>
          </div>
          <div>
            <dt>Frontier</dt>
            <dd>{grouped(search.frontier)}</dd>
          </div>
        </dl>
      </header>
      <p class="say" aria-live="polite">{search.say}</p>
      <Layers bands={search.bands} />
    </section>

    <section class="card stack" aria-label="Elimination">
      <header class="inline">
        <h2>Elimination</h2>
        <span class="muted">
          {isEliminated ? `Done in ${counted(eliminationSteps, 'step')}` : 'A step for each button'}
        </span>
      </header>
      <p class="say" aria-live="polite">{elimination.say}</p>
      <EliminationTable table={elimination.table} />
      {#if isEliminated && answer?.kind === 'fewest'}
        <p class="callout good">
          The fewest is {counted(answer.count, 'press')}{pressList(
            [...answer.presses.keys()].filter((button) => answer.presses[button]),
          )}.
        </p>
      {/if}
    </section>

    <div class="steps">
      <span class="muted">The lights, two ways</span>
      <Stepper label="Step" {step} {last} onseek={seek} />
      <button type="button" class="button primary" onclick={() => seek(step === last ? 'restart' : 'forward')}>
        {step === last ? 'Start again' : 'Next'}
      </button>
    </div>
  </div>
{/if}

<style>
  .tab {
    grid-column: 1 / -1;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 3fr) minmax(21rem, 2fr);
    gap: var(--space-3) var(--space-4);
  }

  .stage {
    padding: var(--space-4);
  }

  header {
    justify-content: space-between;
    gap: var(--space-4);
    min-height: 2.7rem;
  }

  dl {
    display: flex;
    gap: var(--space-4);
    min-width: 0;
    margin: 0;
    line-height: 1.25;
  }

  dl > :first-child {
    min-width: 0;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  dd {
    margin: 0;
    font-size: var(--text-lg);
    font-variant-numeric: tabular-nums;
    font-weight: 750;
  }

  .say {
    font-size: max(1rem, min(1.25vw, 2.2vh));
    min-height: 2lh;
  }

  .steps {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: auto 1fr 8rem;
    align-items: center;
    gap: var(--space-4);
  }

  @container style(--small: true) {
    section {
      min-height: var(--pane-height);
    }

    /* The steps drive both panes, so they stay in reach while those scroll. */
    .steps {
      position: sticky;
      bottom: 0;
      padding-block: var(--space-1);
      background: var(--ground);
    }
  }
</style>
