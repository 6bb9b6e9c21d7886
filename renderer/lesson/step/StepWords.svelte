<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action } from '../../../shared/lesson/action';
  import type { StepView } from '../../../shared/lesson/view';
  import Calls from '../../trace/Calls.svelte';
  import { readOutChanges } from '../../ui/read-out';
  import Question from './Question.svelte';
  import Rich from '../../ui/Rich.svelte';
  import StepFigure from './StepFigure.svelte';

  /** What a step says and asks. Its parts are siblings, for a student's screen and the room to space as each needs. */
  interface Props {
    step: StepView;
    act: (action: Action) => unknown;
    answering?: Snippet;
  }

  const { step, act, answering }: Props = $props();
</script>

{#each step.text as paragraph, index (index)}<p><Rich text={paragraph} /></p>{/each}
{#if step.figure}<StepFigure figure={step.figure} />{/if}
{#if step.question}<Question question={step.question} {act} {answering} />{/if}
{#if step.frame}
  <p class={['callout', { asks: step.frame.asks }]} role="status" {@attach readOutChanges}>
    <Rich text={step.frame.say} />
  </p>
  {#if step.frame.calls}
    <Calls calls={step.frame.calls} building={step.frame.building} />
  {:else if step.frame.building}
    <p class="building">New list:<br /><code>{step.frame.building}</code></p>
  {/if}
{/if}

<style>
  .asks {
    background: none;
    box-shadow: inset 0 0 0 0.08em;
    color: var(--accent);
    font-weight: 750;
  }

  .building {
    margin-top: auto;
    font-size: 0.92em;
  }

  .building code {
    word-spacing: -0.3em;
  }
</style>
