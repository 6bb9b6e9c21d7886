<script lang="ts">
  import type { Action } from '../../../shared/lesson/action';
  import type { QuestionView } from '../../../shared/lesson/view';

  /** The controls for a question that is answered by a number or on the board. */
  interface Props {
    question: QuestionView;
    picked: number;
    act: (action: Action) => unknown;
    /** The word on the button. */
    action?: string;
    /** Whether there is a number in the box, after each key. */
    ontyping?: (isTyping: boolean) => unknown;
  }

  const { question, picked, act, action = 'Check', ontyping }: Props = $props();

  let value: number | null = $state(null);

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (value !== null) act({ kind: 'enter', value });
  }
</script>

{#if question.kind === 'number'}
  <form class="cluster" onsubmit={enter}>
    <input
      type="number"
      aria-label="Your answer"
      required
      bind:value
      oninput={({ currentTarget }) => ontyping?.(currentTarget.value !== '')}
    />
    <button class="button primary">{action}</button>
  </form>
{:else if question.several}
  <div class="cluster">
    <span class="muted">Click the lights, then<span class="visually-hidden">press {action}</span></span>
    <button type="button" class="button primary" disabled={picked === 0} onclick={() => act({ kind: 'check' })}>
      {action}
    </button>
  </div>
{:else if question.kind === 'pick'}
  <p class="muted">Click it on the board.</p>
{/if}

<style>
  input {
    width: 7em;
  }
</style>
