<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action } from '../../../shared/lesson/action';
  import type { StepView } from '../../../shared/lesson/view';
  import { shell } from '../../shell/shell.svelte';
  import StepStage from '../step/StepStage.svelte';
  import StepWords from '../step/StepWords.svelte';

  /** A step as the room sees it. It is sized by its parent and in rem alone, so a course's preview can draw it small. */
  interface Props {
    step: StepView;
    act: (action: Action) => unknown;
    controls: Snippet;
    /** How many of a class have answered. */
    answered?: number;
  }

  const { step, act, controls, answered }: Props = $props();

  const { place, board } = $derived(step);
  /** A row is largest across the whole screen. A grid, a trace or a figure needs the height instead. */
  const beside = $derived(board.rows.length > 1 || step.frame?.calls !== undefined || step.figure !== undefined);
</script>

<div class={['room', { beside, grid: board.rows.length > 1, figure: step.figure }]}>
  <h1 aria-live="polite">{step.title}</h1>
  <StepStage {step} {act} audience="room" />
  <div class="words">
    <StepWords {step} {act} />
    {#if step.link?.screen === 'code'}<p class="callout">
        In the app, open <b>Code</b> and choose <b>{shell.state.course.exerciseTitles[step.link.exercise]}</b>.
      </p>{/if}
  </div>
  <footer>
    <span>{step.chapter} · {place.step + 1} of {place.steps}{step.isOptional ? ' · optional' : ''}</span>
    {#if place.beats > 1}
      <span class="beats" role="img" aria-label="Reveal {place.beat + 1} of {place.beats}">
        {#each { length: place.beats }, beat}<i class={{ past: beat <= place.beat }}></i>{/each}
      </span>
    {/if}
    {#if answered}<b>{answered} answered</b>{/if}
    <div class="controls">{@render controls()}</div>
    <span class="code">
      {#if step.nextDeals}Next deals a row{:else if board.code}Board code <code>{board.code}</code>{/if}
    </span>
  </footer>
</div>

<style>
  .room {
    --caption-room: 0;
    --python-width: 0;
    --python-size: 0.92rem;
    --options-flow: row wrap;
    --option-height: 1.9em;
    --verdict-room: 3.3em;
    /* Green words are faint on a projector: the bar beside them carries the colour. */
    --answer-ink: var(--ink);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 0.55rem 1rem;
    padding: 0.7rem max(1rem, 50% - 23rem) 0.3rem;
    line-height: 1.3;
  }

  .beside {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 0.85fr);
    --python-size: 0.84rem;
  }

  .figure {
    grid-template-columns: minmax(0, 0.65fr) minmax(0, 1fr);
  }

  .grid {
    --options-flow: column;
    --python-size: 0.92rem;
  }

  .grid .words {
    font-size: 1.08rem;
  }

  h1,
  footer {
    grid-column: 1 / -1;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
  }

  .beside .words {
    gap: 0.6rem;
    padding-top: 0.5rem;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    color: var(--muted);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  b {
    white-space: nowrap;
  }

  .beats {
    display: flex;
    gap: 0.25em;
  }

  i {
    width: 0.5em;
    height: 0.5em;
    border: 2px solid;
    border-radius: 50%;
  }

  .past {
    background: currentColor;
  }

  .controls {
    margin-left: auto;
    display: flex;
    font-size: 0.55rem;
  }

  .code {
    min-width: 12em;
    text-align: right;
  }

  code {
    color: var(--accent);
    font-size: 1.15rem;
    font-weight: 800;
  }
</style>
