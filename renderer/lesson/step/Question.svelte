<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { Action } from '../../../shared/lesson/action';
  import type { QuestionView } from '../../../shared/lesson/view';
  import { readOutChanges } from '../../ui/read-out';
  import Rich from '../../ui/Rich.svelte';

  interface Props {
    question: QuestionView;
    act: (action: Action) => unknown;
    /** How to answer, for a question that is not a choice. */
    answering?: Snippet;
  }

  const { question, act, answering }: Props = $props();
  const askId = $props.id();

  const { verdict } = $derived(question);
  const settled = $derived(verdict.kind === 'right' || verdict.kind === 'shown');
</script>

<p class="ask" id={askId}><Rich text={question.ask} /></p>
{#if question.options.length > 0}
  <div class="options" role="group" aria-labelledby={askId}>
    {#each question.options as { label, state }, index (index)}
      <button
        type="button"
        class={['button', state]}
        aria-pressed={state === 'chosen' || undefined}
        aria-disabled={settled && state !== 'right'}
        onclick={() => act({ kind: 'choose', label })}
      >
        <span><Rich text={label} /></span>
        {#if state === 'right'}<Check role="img" aria-label="right" />{/if}
        {#if state === 'wrong'}<X role="img" aria-label="wrong" />{/if}
      </button>
    {/each}
  </div>
{:else if !settled}
  {@render answering?.()}
{/if}
<div class="verdict" role="status" {@attach readOutChanges}>
  {#if verdict.kind === 'wrong'}
    <p class="callout bad"><b>Not yet.</b> <Rich text={verdict.reply} /></p>
  {:else if verdict.kind === 'right' || (verdict.kind === 'shown' && (verdict.answer || verdict.because))}
    <p class="callout good">
      {#if verdict.kind === 'right'}<b>Right{verdict.answer ? `: ${verdict.answer}` : ''}.</b>
      {:else if verdict.answer}<b>Answer: {verdict.answer}.</b>{/if}
      <Rich text={verdict.because} />
    </p>
  {/if}
</div>

<style>
  .ask {
    color: var(--accent);
    font-weight: 750;
  }

  .options {
    display: flex;
    flex-flow: var(--options-flow, column);
    gap: 0.4em;
  }

  .button {
    justify-content: space-between;
    min-height: var(--option-height, 2.35em);
    text-align: left;
    white-space: normal;
  }

  /* Still worth reading once the answer is known. */
  .button[aria-disabled='true'] {
    opacity: 0.75;
  }

  .button.right,
  .button.right:enabled:hover {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
  }

  .button.wrong,
  .button.wrong:enabled:hover {
    border-color: var(--bad);
    background: var(--bad-soft);
    color: var(--bad);
  }

  .verdict {
    min-height: var(--verdict-room, 0);
  }

  .callout {
    padding: 0.35em 0.6em;
    border-left: 0.25em solid;
  }

  .callout.good {
    border-color: var(--good);
    color: var(--answer-ink, var(--good));
  }
</style>
