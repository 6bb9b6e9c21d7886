<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Action } from '../../../shared/lesson/action';
  import type { FollowingView } from '../../../shared/lesson/view';
  import { call } from '../../ipc.svelte';
  import { focusPlace, takesLostFocus } from '../../ui/lost-focus';
  import { readOut } from '../../ui/read-out';
  import Rich from '../../ui/Rich.svelte';
  import StepHeading from '../step/StepHeading.svelte';
  import StepStage from '../step/StepStage.svelte';
  import StepWords from '../step/StepWords.svelte';
  import Answering from '../student/Answering.svelte';

  /** The step that the teacher is presenting, on a student's own screen. */
  const { view }: { view: FollowingView } = $props();

  const { step, given, isBehind, isAway } = $derived(view);
  const isAsking = $derived(step?.question !== undefined && step.place.beat === 0);

  const act = (action: Action): unknown => step && call('lesson:actFollowing', { step: step.id, action });

  /** Follow, in the top bar, can be gone before this screen has loaded. */
  function start(card: HTMLElement): void {
    if (document.activeElement === document.body) focusPlace(card);
  }

  /** An answer or its reply may land below the fold of a small window. */
  function showEnd(words: HTMLElement): void {
    if (given ?? !isAsking) words.scrollTop = step?.question ? words.scrollHeight : 0;
  }
</script>

<div class="followed">
  <div class={['callout cluster', { warn: isBehind || isAway }]}>
    <p role="status">
      {#if isAway}The class folder cannot be reached, so this may not be your teacher’s step.
      {:else if isBehind}Your teacher has moved on. Finish your answer for yourself, or catch up.
      {:else}You are following your teacher.{/if}
    </p>
    {#if isBehind}<button class="button primary" onclick={() => call('lesson:catchUp')}>Catch up</button>{/if}
    <button class="button" onclick={() => call('lesson:follow', { isFollowing: false })}>Stop following</button>
  </div>
  {#if step}
    <div class="stage">
      <StepStage {step} {act} audience="student" />
      <div class="stage-bar inline">
        <button class="button quiet" aria-disabled={!step.board.touched} onclick={() => act({ kind: 'reset' })}>
          <RotateCcw />Restart
        </button>
      </div>
    </div>
    <section class="card stack" aria-label="This step" {@attach readOut} {@attach takesLostFocus} {@attach start}>
      <StepHeading where={step.chapter} title={step.title} />
      {#key step.id}
        <div class="stack words" {@attach showEnd}>
          <StepWords {step} {act}>
            {#snippet answering()}
              {#if step.question}
                <Answering
                  question={step.question}
                  picked={step.board.picked?.length ?? 0}
                  action="Send"
                  {act}
                  ontyping={(isTyping) => call('lesson:typing', { isTyping })}
                />
              {/if}
            {/snippet}
          </StepWords>
          <div role="status" aria-live="off">
            {#if given?.isChanged}
              <p class="callout warn">
                Your teacher still has <b><Rich text={given.text} /></b>. Press Send to change it.
              </p>
            {:else if given && isAsking}
              <p class="callout">
                Your answer: <b><Rich text={given.text} /></b>. You can change it until your teacher shows the answer.
              </p>
            {:else if given?.reply}
              <p class="callout bad">You said: <b><Rich text={given.text} /></b>. <Rich text={given.reply} /></p>
            {/if}
          </div>
        </div>
      {/key}
    </section>
  {:else}
    <h1 class="elsewhere muted">Look at the projector: this step is not in your course.</h1>
  {/if}
</div>

<style>
  .followed {
    --text-reading: max(1.0625rem, min(1.4vw, 2.5vh));
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-4);
  }

  .cluster,
  .elsewhere {
    grid-column: 1 / -1;
  }

  .cluster {
    padding-block: var(--space-1);
  }

  .cluster p {
    flex: 1;
  }

  .elsewhere {
    margin: auto;
  }

  .stage {
    --python-size: var(--text-reading);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  /* The margin leaves room for a focus ring inside what may scroll. */
  .words {
    margin: -0.35rem;
    padding: 0.35rem;
    overflow-y: auto;
    font-size: var(--text-reading);
  }
</style>
