<script lang="ts">
  import { untrack } from 'svelte';
  import type { Jump } from '../../shared/ipc/stepper';
  import type { Overview, StepView } from '../../shared/stepper/view';
  import Segmented from '../ui/Segmented.svelte';
  import CodePane from './CodePane.svelte';
  import Controls from './Controls.svelte';
  import Explanation from './Explanation.svelte';
  import LightsPane from './LightsPane.svelte';
  import VariablesPane from './VariablesPane.svelte';

  interface Props {
    overview: Overview;
    view: StepView;
    onjump: (jump: Jump) => unknown;
  }

  const { overview, view, onjump }: Props = $props();

  const SIDES = [
    { value: 'lights', label: 'Light by light' },
    { value: 'variables', label: 'Variables' },
  ] as const;

  /** A narrow window has room for one of the two. */
  let side: 'lights' | 'variables' = $state(untrack(() => (overview.leadsWithLights ? 'lights' : 'variables')));
</script>

<div class={['layout', { hasLights: view.table, showsLights: view.table && side === 'lights' }]}>
  {#if view.table}
    <div class="tabs">
      <Segmented label="Beside the code" options={SIDES} value={side} onchange={(next) => (side = next)} />
    </div>
    <div class="lights-pane">
      <LightsPane table={view.table} boards={overview.boards} asked={view.why?.cell} {onjump} />
    </div>
  {/if}
  <div class="middle">
    <CodePane {overview} {view} {onjump} />
    <Explanation {view} {onjump} />
  </div>
  <div class="variables-pane"><VariablesPane {view} hasPrinted={overview.hasPrinted} {onjump} /></div>
</div>
<Controls step={view.step} steps={overview.steps} {onjump} />

<style>
  .layout {
    flex: 1;
    display: grid;
    grid-template: 'tabs middle' auto 'side middle' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 7fr);
    column-gap: var(--space-3);
    min-height: 0;
  }

  .layout > * {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .tabs {
    grid-area: tabs;
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
  }

  .lights-pane,
  .variables-pane {
    grid-area: side;
  }

  .layout > .middle {
    grid-area: middle;
    grid-template-rows: minmax(0, 1fr) minmax(0, min(47%, 19rem));
    gap: var(--space-2);
  }

  @container (width < 82rem) {
    .showsLights > .variables-pane,
    .layout:not(.showsLights) > .lights-pane {
      display: none;
    }
  }

  @container (width >= 82rem) {
    .hasLights {
      grid-template: 'side middle variables' minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 15fr) minmax(0, 8fr);
    }

    .hasLights > .tabs {
      display: none;
    }

    .hasLights > .variables-pane {
      grid-area: variables;
    }
  }

  @container style(--small: true) {
    .layout {
      min-height: 30rem;
    }

    /* A line and what happened in it are read together. */
    .layout > .middle {
      position: sticky;
      top: 0;
      max-height: max(17rem, 100vh - 3.5rem);
    }
  }
</style>
