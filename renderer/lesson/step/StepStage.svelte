<script lang="ts">
  import { boardFromRows, type Cell } from '../../../shared/board/board';
  import type { Action } from '../../../shared/lesson/action';
  import { holdsOnlyLights } from '../../../shared/lesson/rows';
  import type { StepView } from '../../../shared/lesson/view';
  import PythonList from '../../board/PythonList.svelte';
  import BeforeAndAfter from './BeforeAndAfter.svelte';
  import LessonBoard from './LessonBoard.svelte';
  import Listing from '../../trace/Listing.svelte';
  import { announce } from '../../ui/announce';
  import { readOutChanges } from '../../ui/read-out';
  import { replaying } from './replay.svelte';
  import Rich from '../../ui/Rich.svelte';

  /** A step's board, with its Python underneath. */
  interface Props {
    step: StepView;
    act: (action: Action) => unknown;
    audience: 'student' | 'room';
  }

  const { step, act, audience }: Props = $props();

  let pointed: Cell | undefined = $state.raw();

  /** A mouse left lying on the board would pick out a light on every step, so only one that has moved counts. */
  let movedOn: string | undefined = $state();

  const moment = $derived(`${step.id} ${step.place.beat}`);
  const pointedNow = $derived(movedOn === moment ? pointed : undefined);
  const replay = replaying(() => step.board.replay);
  const board = $derived({ ...step.board, ...replay.board });
  const { rows, before, caption, error } = $derived(board);
  /** Linking a light to its place in the list would give some answers away. */
  const linked = $derived(!step.question || step.place.beat > 0);

  /** Choosing a light flips nothing, so the board has no change to speak of. */
  function click(cell: Cell): void {
    const wasChosen = board.picked?.some(({ x, y }) => x === cell.x && y === cell.y);
    if (board.picked && step.question?.several) announce(wasChosen ? 'No longer chosen' : 'Chosen');
    act({ kind: 'click', cell });
  }

  function notePointing(): void {
    movedOn = moment;
  }
</script>

<div
  class={['step', { projected: audience === 'room' }]}
  role="presentation"
  onpointermove={notePointing}
  onfocusin={notePointing}
  onkeydown={notePointing}
>
  <div class="board" style:--rows={before ? 2 : rows.length}>
    <BeforeAndAfter {before}>
      <LessonBoard view={board} bind:pointed={() => pointedNow, (cell) => (pointed = cell)} onclick={click} />
    </BeforeAndAfter>
  </div>
  <p class="caption" aria-busy={replay.board !== undefined} {@attach readOutChanges}>
    {#if error}<code class="error">{error}</code>{:else}<Rich text={caption} />{/if}
  </p>
  <div class="python">
    {#if step.code}
      <Listing lines={step.code} current={step.frame?.line} />
    {:else if holdsOnlyLights(rows)}
      <PythonList
        centred
        board={boardFromRows(rows)}
        readout={audience === 'room' ? 'none' : linked ? 'shown' : 'blank'}
        bind:pointed={() => (linked ? pointedNow : undefined), (cell) => (pointed = cell)}
      />
    {:else}
      <Listing lines={[`L = [${rows[0].join(', ')}]`]} />
    {/if}
  </div>
</div>

<style>
  .step {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    min-height: 0;
    padding: var(--space-4) var(--space-4) var(--space-2);
  }

  .projected {
    gap: 0.2rem;
    padding: 0;
  }

  /* With room to spare, the board and its Python stay together in the middle. */
  .board {
    flex: 0 1 calc(var(--rows) * 9rem + 2.6rem);
    min-height: 0;
    margin-top: auto;
  }

  .caption {
    flex: none;
    min-height: var(--caption-room, 1.45em);
    text-align: center;
  }

  .error {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--bad-soft);
    color: var(--bad);
    font-weight: 700;
  }

  .python {
    align-self: center;
    min-width: var(--python-width, 16em);
    margin-bottom: auto;
    max-width: 100%;
    font-size: var(--python-size, 1em);
  }

  @container style(--small: true) {
    .board {
      flex-basis: min(var(--rows) * 4rem + 2.6rem, 0.65 * var(--pane-height));
    }
  }
</style>
