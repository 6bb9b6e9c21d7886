<script lang="ts">
  import type { DraftStep, Path } from '../../../shared/course/draft';
  import { cellOf, cellsText, sizeOf, startRows } from '../../../shared/lesson/spots';
  import type { Question, Spot } from '../../../shared/lesson/step';
  import { counted } from '../../../shared/text/plural';
  import { getEditing } from '../editing.svelte';
  import Field from '../parts/Field.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import ChoiceAnswers from './ChoiceAnswers.svelte';
  import OpenAnswers from './OpenAnswers.svelte';
  import { isWorkedOut, QUESTION_TYPES, type QuestionType, setQuestionType, typeOf } from './step-edits';

  const { step, path }: { step: DraftStep; path: Path } = $props();
  const editing = getEditing();

  const TYPES = Object.keys(QUESTION_TYPES) as QuestionType[];
  const GROUPS = {
    'Lights On works out the answer': TYPES.filter(isWorkedOut),
    'You give the answer': TYPES.filter((type) => !isWorkedOut(type)),
  };

  const { question } = $derived(step);
  const here = $derived([...path, 'question']);
  const workedOut = $derived(editing.view.workedOut[step.id]);
  const [limitProblem] = $derived(editing.problemsIn([...here, 'limit']));

  const lights = (spots: Spot[]): string =>
    `${spots.length === 1 ? 'light' : 'lights'} ${cellsText(
      sizeOf(startRows(step)),
      spots.map(cellOf).sort((a, b) => a.y - b.y || a.x - b.x),
    )}`;

  function answerText(answered: Question): string {
    if (answered.kind === 'choice') return answered.options.find((option) => 'right' in option)?.label ?? '';
    if (answered.kind === 'win')
      return `${counted(answered.solution.length, 'press')}, on ${lights(answered.solution)}`;
    return answered.kind === 'pick' ? lights(answered.answer) : String(answered.answer);
  }

  function setType(type: QuestionType | undefined): void {
    // The engine's answer is the one to go on from, and this window's copy of the question lacks it.
    if (workedOut && workedOut.kind === question?.kind) {
      step.question = { ...structuredClone(workedOut), ask: question.ask, because: question.because };
    }
    setQuestionType(step, type);
  }
</script>

<h3 class="section">Question</h3>
<select aria-label="Kind of question" bind:value={() => typeOf(step) ?? '', (type) => setType(type || undefined)}>
  <option value="">No question</option>
  {#each Object.entries(GROUPS) as [label, types] (label)}
    <optgroup {label}>
      {#each types as type (type)}<option value={type}>{QUESTION_TYPES[type].label}</option>{/each}
    </optgroup>
  {/each}
</select>
{#if question}
  <Field label="What you ask" path={[...here, 'ask']} bind:value={question.ask} />
  {#if workedOut}<p class="callout good" role="status">
      Worked out from the board: <b>{answerText(workedOut)}</b>.
    </p>{/if}
  {#if question.kind === 'choice'}
    <ChoiceAnswers {question} path={here} isWorkedOut={step.answerFrom !== undefined} />
  {:else if question.kind === 'win'}
    {const fewest = $derived(workedOut?.kind === 'win' ? workedOut.solution.length : 1)}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={
          () => question.limit !== undefined,
          (isLimited) => (question.limit = isLimited ? { presses: fewest, hint: '' } : undefined)
        }
      />
      Allow only so many presses
    </label>
    {#if question.limit}
      <NumberField
        label="Presses"
        least={1}
        showsLabel
        value={question.limit.presses}
        onvalue={(next) => question.limit && (question.limit.presses = next)}
      />
      {#if limitProblem}<p class="callout bad" role="alert">The limit {limitProblem.message}.</p>{/if}
      <Field label="A hint, when they run out" bind:value={question.limit.hint} />
    {/if}
  {:else}
    <OpenAnswers {step} {question} path={here} />
  {/if}
  <Field label="Why the answer is right" help="It appears with the answer." bind:value={question.because} />
{/if}
