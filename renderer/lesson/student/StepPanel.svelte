<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Action } from '../../../shared/lesson/action';
  import type { Link } from '../../../shared/lesson/step';
  import type { StepView } from '../../../shared/lesson/view';
  import { shell } from '../../shell/shell.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { takesLostFocus } from '../../ui/lost-focus';
  import { readOut } from '../../ui/read-out';
  import StepHeading from '../step/StepHeading.svelte';
  import StepWords from '../step/StepWords.svelte';
  import Answering from './Answering.svelte';

  interface Props {
    step: StepView;
    done: boolean;
    act: (action: Action) => unknown;
  }

  const { step, done, act }: Props = $props();

  const { place, question, link } = $derived(step);
  const asking = $derived(question !== undefined && place.beat === 0);
  const passed = $derived(link?.screen === 'code' && done);
  const toWrite = $derived(link?.screen === 'code' && !done);

  function follow(link: Link): void {
    shell.go({ screen: link.screen, place: link.screen === 'code' ? link.exercise : link.place });
  }

  /** A reply may land below the fold of a small window. */
  function showEnd(words: HTMLElement): void {
    if (question && question.verdict.kind !== 'open') words.scrollTop = words.scrollHeight;
  }
</script>

<section
  class={['card', { tracing: step.frame?.calls ?? step.frame?.building }]}
  aria-label="This step"
  {@attach takesLostFocus}
  {@attach readOut}
>
  <StepHeading
    where="{step.chapter} · step {place.step + 1} of {place.steps}{step.isOptional ? ' · optional' : ''}"
    title={step.title}
  />
  {#key step.id}
    <div class="stack words" {@attach showEnd}>
      <StepWords {step} {act}>
        {#snippet answering()}
          {#if question}<Answering {question} picked={step.board.picked?.length ?? 0} {act} />{/if}
        {/snippet}
      </StepWords>
      {#if passed}<p class="callout good">Your code passes this part's checks.</p>{/if}
      {#if link}
        <button type="button" class={['button', { primary: toWrite || place.last }]} onclick={() => follow(link)}>
          {link.label}<ArrowRight />
        </button>
      {/if}
    </div>
  {/key}
  <footer>
    <IconButton
      label="Back"
      shortcut="Page Up"
      icon={ChevronLeft}
      disabled={place.first}
      onclick={() => act({ kind: 'back' })}
    />
    {#if question}
      <button type="button" class="button quiet" onclick={() => act({ kind: asking ? 'reveal' : 'retry' })}>
        {asking ? 'Show the answer' : 'Try it again'}
      </button>
    {:else if place.beats > 1}
      <span class="muted">{place.beat + 1} of {place.beats}</span>
    {/if}
    <button
      type="button"
      class={['button', { primary: !asking && !toWrite && !place.last }]}
      title="Page Down"
      aria-disabled={place.last}
      onclick={() => act({ kind: 'next' })}
    >
      Next<ChevronRight />
    </button>
  </footer>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: min(22rem, 50%);
  }

  /* The calls come and go, and Next must stay under the pointer. */
  .tracing {
    flex: 0 1 32rem;
  }

  /* The margin leaves room for a focus ring inside what may scroll. */
  .words {
    flex: auto;
    margin: -0.35rem;
    padding: 0.35rem;
    overflow-y: auto;
    font-size: var(--text-reading);
  }

  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  @container style(--small: true) {
    .tracing {
      flex: none;
      min-height: var(--tall-pane-height);
    }
  }
</style>
