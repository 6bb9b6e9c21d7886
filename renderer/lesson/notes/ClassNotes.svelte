<script lang="ts">
  import type { ClassView } from '../../../shared/lesson/view';
  import { counted } from '../../../shared/text/plural';
  import AnswerChart from '../step/AnswerChart.svelte';

  /** What the opened class has to say. The chart gives the answer away, so it needs `showsAnswers`. */
  interface Props {
    heard: ClassView;
    isQuestion: boolean;
    showsAnswers: boolean;
  }

  const { heard, isQuestion, showsAnswers }: Props = $props();
  const { isShared, isAway, students, answered, hands, bars } = $derived(heard);
</script>

<section class="stack" aria-label="The class">
  <p role="status">
    <b>{isQuestion && isShared ? `${answered} of ${students} answered` : `${students} here`}</b>
    {#if hands > 0}<b class="hands">{counted(hands, 'hand')} up</b>{/if}
  </p>
  {#if isAway}
    <p class="callout warn">The class folder cannot be used, so students neither follow nor are counted.</p>
  {:else if !isShared}
    <p class="callout warn">The class’s course lacks this step as it is here, so students cannot follow it.</p>
  {/if}
  {#if showsAnswers && answered > 0}<AnswerChart {bars} />{/if}
</section>

<style>
  section {
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-md);
  }

  [role='status'] {
    display: flex;
    justify-content: space-between;
    font-size: var(--text-lg);
  }

  .hands {
    color: var(--accent);
  }
</style>
