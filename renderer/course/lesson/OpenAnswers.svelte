<script lang="ts">
  import { marksOn } from '../../../shared/board/mark';
  import type { DraftStep, Path } from '../../../shared/course/draft';
  import { cellOf, startRows } from '../../../shared/lesson/spots';
  import type { QuestionOf, Spot } from '../../../shared/lesson/step';
  import { getEditing } from '../editing.svelte';
  import Entries from '../parts/Entries.svelte';
  import Field from '../parts/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SmallGrid from './SmallGrid.svelte';
  import { toggled } from './step-edits';

  /** The answers to a question that has more wrong ones than can be listed: a number, or some lights. */
  interface Props {
    step: DraftStep;
    question: QuestionOf<'number' | 'pick'>;
    path: Path;
  }

  type Answered = { answer: number | Spot[] };

  const { step, question, path }: Props = $props();
  const editing = getEditing();

  const blank = (): Answered & { reply: string } => ({ answer: question.kind === 'pick' ? [] : 0, reply: '' });
  const withWrong = $derived(question as { wrong: ReturnType<typeof blank>[] });
</script>

{#snippet answer(label: string, holder: Answered, where: Path)}
  {const [problem] = $derived(editing.problemsIn([...where, 'answer']))}
  {const value = $derived(holder.answer)}
  {#if typeof value === 'number'}
    <NumberField
      {label}
      least={-Number.MAX_SAFE_INTEGER}
      showsLabel
      {value}
      onvalue={(next) => (holder.answer = next)}
    />
  {:else}
    <p class="field">{label}: click its lights</p>
    <SmallGrid
      {label}
      rows={startRows(step)}
      marks={marksOn(value.map(cellOf), 'chosen')}
      onpress={(cell) => (holder.answer = toggled(step, value, cell))}
    />
  {/if}
  {#if problem}<p class="callout bad">This answer {problem.message}.</p>{/if}
{/snippet}

{#if !step.answerFrom}{@render answer('Right answer', question, path)}{/if}
<Entries noun="wrong answer" addLabel="Reply to a likely wrong answer" bind:entries={withWrong.wrong} {blank}>
  {#snippet children(wrong, index)}
    {@render answer('Wrong answer', wrong, [...path, 'wrong', index])}
    <Field label="Reply" bare placeholder="Your reply to it" bind:value={wrong.reply} />
  {/snippet}
</Entries>
<Field label="Reply to any {question.wrong.length > 0 ? 'other ' : ''}wrong answer" bind:value={question.otherwise} />
