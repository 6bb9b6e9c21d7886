<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Timer from '@lucide/svelte/icons/timer';
  import { labPuzzle } from '../../../shared/board/puzzle';
  import type { Action } from '../../../shared/lesson/action';
  import type { StudentLessonView } from '../../../shared/lesson/view';
  import { call } from '../../ipc.svelte';
  import { onCommands, runCommand, shortcutOf } from '../../shell/commands';
  import { shell } from '../../shell/shell.svelte';
  import { pageKeys } from '../../ui/page-keys';
  import Segmented from '../../ui/Segmented.svelte';
  import Workspace from '../../ui/Workspace.svelte';
  import FollowOffer from '../following/FollowOffer.svelte';
  import PlanDialog from '../plan/PlanDialog.svelte';
  import StepStage from '../step/StepStage.svelte';
  import OutlineDialog from './OutlineDialog.svelte';
  import StepList from './StepList.svelte';
  import StepPanel from './StepPanel.svelte';

  /** The lesson as a student works through it. */
  interface Props {
    view: StudentLessonView;
    act: (action: Action) => unknown;
  }

  const { view, act }: Props = $props();

  let outlineOpen = $state(false);
  let planOpen = $state(false);
  let listHeight = $state(0);

  const { step, outline } = $derived(view);
  const chapter = $derived(outline.findIndex(({ name }) => name === step.chapter));
  const parts = $derived(outline.map(({ name, done }, value) => ({ value, label: name, done })));

  $effect(() => onCommands({ restart: () => act({ kind: 'reset' }), new: () => act({ kind: 'deal' }) }));

  /** A board with a rule of its own cannot come along. */
  async function playFreely(): Promise<void> {
    if (step.board.playable) await call('play:openBoard', labPuzzle(step.board.rows));
    else shell.go({ screen: 'play' });
  }

  function centreCurrent(list: HTMLElement): void {
    const current = list.querySelectorAll('li').item(step.place.step);
    if (current) list.scrollTop = current.offsetTop - (listHeight - current.offsetHeight) / 2;
  }

  function go(id: string): void {
    outlineOpen = false;
    act({ kind: 'go', step: id });
  }
</script>

<svelte:window onkeydown={pageKeys((by) => act({ kind: by === 1 ? 'next' : 'back' }))} />

<Workspace reading>
  {#snippet tabs()}
    <Segmented
      --segment-padding="0.2em"
      label="Parts"
      options={parts}
      value={chapter}
      onchange={(index) => act({ kind: 'chapter', index })}
    />
  {/snippet}
  <div class="stage">
    <StepStage {step} {act} audience="student" />
    <div class="stage-bar inline">
      <button
        type="button"
        class="button quiet"
        title={shortcutOf('restart')}
        aria-disabled={!step.board.touched}
        onclick={() => act({ kind: 'reset' })}
      >
        <RotateCcw />Restart
      </button>
      {#if step.board.dealable}
        <button type="button" class="button" title={shortcutOf('new')} onclick={() => act({ kind: 'deal' })}>
          <Dices />Deal a row
        </button>
      {/if}
      <button type="button" class="button quiet free" onclick={playFreely}><Gamepad />Free play</button>
    </div>
  </div>
  <div class="side-column stack">
    <StepPanel {step} {act} done={outline[chapter].steps[step.place.step].done} />
    {#if shell.state.classroom.isPresented}<FollowOffer />{/if}
    <div class="spare">
      <nav class="card" aria-label="Steps of this part" bind:clientHeight={listHeight} {@attach centreCurrent}>
        <StepList steps={outline[chapter].steps} current={step.id} ongo={go} />
      </nav>
    </div>
    <div class="tools cluster">
      <button type="button" class="button" onclick={() => (outlineOpen = true)}><ListChecks />Outline</button>
      {#if shell.state.isTeacher}
        <button type="button" class="button" title={shortcutOf('worksheets')} onclick={() => runCommand('worksheets')}>
          <Printer />Worksheets
        </button>
        <button type="button" class="button" title={shortcutOf('present')} onclick={() => runCommand('present')}>
          <Presentation />Present
        </button>
        <button
          type="button"
          class="button"
          aria-label="Plan the class"
          title="Plan the class"
          onclick={() => (planOpen = true)}
        >
          <Timer />
        </button>
      {/if}
    </div>
  </div>
</Workspace>

{#if outlineOpen}
  <OutlineDialog {outline} current={step.id} ongo={go} onclose={() => (outlineOpen = false)} />
{/if}
{#if planOpen}<PlanDialog onclose={() => (planOpen = false)} />{/if}

<style>
  .stage {
    --python-size: var(--text-reading);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .free {
    margin-left: auto;
  }

  /* The list of steps takes what the step itself leaves, and goes when that is too little. */
  .spare {
    container-type: size;
    flex: 1;
    margin-top: calc(-1 * var(--space-3));
  }

  nav {
    position: relative;
    height: calc(100% - var(--space-3));
    margin-top: var(--space-3);
    padding: var(--space-2);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  @container (height < 8rem) {
    nav {
      display: none;
    }
  }

  .tools .button {
    flex: auto;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }

  @container style(--small: true) {
    /* Its Python may be long. */
    .stage {
      --stage-height: auto;
    }
  }

  @container style(--narrow: true) {
    .stage {
      --python-size: var(--text-sm);
    }
  }
</style>
