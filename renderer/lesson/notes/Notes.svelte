<script lang="ts">
  import type { Cover } from '../../../shared/lesson/view';
  import { follow } from '../../ipc.svelte';
  import { control, direct, keepFocus, runPresenterKey } from '../presenter-keys';
  import LessonBoard from '../step/LessonBoard.svelte';
  import Rich from '../../ui/Rich.svelte';
  import ClassNotes from './ClassNotes.svelte';
  import Clock from './Clock.svelte';

  const COVERS: Partial<Record<Cover, string>> = {
    answers: 'The class’s answers are on the screen.',
    blank: 'The screen is blank.',
    live: 'Live coding is open. Esc returns to the step.',
  };

  const presentation = follow('lesson:notes');
  const heard = follow('lesson:class');
  const classroom = follow('classroom:state');
  const notes = $derived(presentation.view);
  /** The step whose answer the teacher has asked for, though the room may be able to see it. */
  let uncovered: string | undefined = $state();
</script>

<svelte:window onkeydown={(event) => runPresenterKey(event, notes?.view.cover)} onmousedown={keepFocus} />

{#if notes}
  {const {
    step,
    cover,
    answer,
    solution,
    next,
    timer,
    plan,
    notes: { ask, watch },
  } = $derived(notes.view)}
  {const showsAnswers = $derived(notes.private || uncovered === step.id)}
  {const marks = $derived(showsAnswers ? notes.view.marks : step.board.marks)}
  <main>
    <header>
      <div>
        <p class="muted">
          {step.chapter} · {step.place.step + 1} of {step.place.steps}
          {#if step.place.beats > 1}· reveal {step.place.beat + 1} of {step.place.beats}{/if}
        </p>
        <h1>{step.title}</h1>
      </div>
      <Clock {timer} {plan} />
    </header>

    <div class="stack">
      <div class="stage">
        <div class="board">
          <LessonBoard view={{ ...step.board, marks }} onclick={(cell) => direct({ kind: 'click', cell })} />
        </div>
        {#if showsAnswers && solution}<p>{solution}</p>{/if}
      </div>
      <section class="card">
        <h2>On the screen</h2>
        {#if cover}<p class="callout warn">
            {COVERS[cover] ?? 'The step is covered.'}
          </p>{/if}
        <p><Rich text={step.question?.ask ?? step.frame?.say ?? step.text.at(0) ?? step.title} /></p>
        <h2>Next</h2>
        {#if next.beat}<p><Rich text={next.beat} /></p>{/if}
        <p class={{ muted: next.beat }}>{next.beat ? 'Then ' : ''}{next.step ?? 'The end of the lesson'}</p>
      </section>
    </div>

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls in a small window) -->
    <section class="card script" aria-label="Notes" tabindex="0">
      {#if heard.view}
        <ClassNotes heard={heard.view} isQuestion={step.question !== undefined} {showsAnswers} />
      {:else if classroom.view?.lastTaught && !classroom.view.taught}
        <p class="callout warn">
          Students cannot follow, because <bdi>{classroom.view.lastTaught.title}</bdi> is not open. To open it, press Esc
          and then Class.
        </p>
      {/if}
      <h2>Ask</h2>
      <p>{ask}</p>
      <h2>What students get wrong</h2>
      <p>{watch}</p>
      {#if !showsAnswers && (answer || solution)}
        <h2>Answer</h2>
        <p class="callout warn">The room may be able to see this window.</p>
        <button type="button" class="button" onclick={() => (uncovered = step.id)}>Show the answer anyway</button>
      {:else if answer}
        <h2>Answer</h2>
        <p class="callout good"><b><Rich text={answer.text} /></b><br /><Rich text={answer.because} /></p>
        {#if answer.wrong.length > 0}<h2>If they say</h2>{/if}
        {#each answer.wrong as { text, reply }, index (index)}
          <p class="reply"><b><Rich {text} />:</b> <Rich text={reply} /></p>
        {/each}
      {/if}
    </section>

    <footer class="cluster">
      <button type="button" class="button" aria-disabled={step.place.first} onclick={() => direct({ kind: 'back' })}>
        Back
      </button>
      <button
        type="button"
        class="button primary"
        aria-disabled={step.place.last}
        onclick={() => direct({ kind: 'next' })}
      >
        Next
      </button>
      <button type="button" class="button quiet" onclick={() => direct({ kind: 'reset' })}>Restart <kbd>R</kbd></button>
      {#if step.board.dealable}
        <button type="button" class="button quiet" onclick={() => direct({ kind: 'deal' })}>Deal <kbd>D</kbd></button>
      {/if}
      {#if step.board.code}
        <button type="button" class="button quiet" aria-pressed={cover === 'code'} onclick={() => control('code')}>
          Board code <kbd>C</kbd>
        </button>
      {/if}
      <button type="button" class="button quiet" aria-pressed={cover === 'blank'} onclick={() => control('blank')}>
        Blank <kbd>B</kbd>
      </button>
      {#if notes.private}
        <button type="button" class="button quiet end" onclick={() => control('swap')}>
          Swap displays <kbd>S</kbd>
        </button>
      {:else}
        <button type="button" class="button quiet end" onclick={() => control('notes')}>Hide notes <kbd>N</kbd></button>
      {/if}
      <button type="button" class="button quiet" onclick={() => control('stop')}>Stop <kbd>Esc</kbd></button>
    </footer>
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-4);
    height: 100vh;
    padding: var(--space-4);
  }

  header,
  footer {
    grid-column: 1 / -1;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  .stage {
    flex: 1;
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: var(--space-3);
    text-align: center;
  }

  .board {
    flex: 1;
  }

  h2 {
    margin-bottom: var(--space-1);
    color: var(--muted);
    font-size: var(--text-sm);
  }

  p + :is(h2, button) {
    margin-top: var(--space-4);
  }

  .script {
    overflow-y: auto;
    font-size: 1.1rem;
  }

  .reply {
    font-size: var(--text-md);
  }

  kbd {
    color: var(--muted);
    font-size: 0.75em;
  }

  .end {
    margin-left: auto;
  }
</style>
