<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Action } from '../../../shared/lesson/action';
  import type { StepView } from '../../../shared/lesson/view';
  import Calls from '../../trace/Calls.svelte';
  import Question from './Question.svelte';
  import Rich from './Rich.svelte';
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
  <p class="callout" role="status"><Rich text={step.frame.say} /></p>
  {#if step.frame.calls}<Calls calls={step.frame.calls} building={step.frame.building} />{/if}
{/if}
