<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { type DraftChapter, type DraftStep, OWN_STEP_FIELDS } from '../../../shared/course/draft';
  import { holdsOnlyLights } from '../../../shared/lesson/rows';
  import { startRows } from '../../../shared/lesson/spots';
  import { LIMITS } from '../../../shared/limits';
  import IconButton from '../../ui/IconButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { getEditing, newId, withId } from '../editing.svelte';
  import Field from '../parts/Field.svelte';
  import ItemBar from '../parts/ItemBar.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { place } from '../place.svelte';
  import BoardForm from './BoardForm.svelte';
  import QuestionForm from './QuestionForm.svelte';

  interface Props {
    chapter: DraftChapter;
    step: DraftStep;
    /** Nothing, for a teacher's own step. */
    original: DraftStep | undefined;
    isShown: boolean;
  }

  const { chapter, step, original, isShown }: Props = $props();
  const editing = getEditing();

  const PRIORITIES = [
    { value: 'essential', label: 'Essential' },
    { value: 'usual', label: 'If there is time' },
    { value: 'optional', label: 'Optional' },
  ] as const;

  const { chapters, exercises } = $derived(editing.draft);
  const path = $derived(['chapters', chapter.id, 'steps', step.id]);
  const canCopy = $derived(
    Object.keys(step).every((field) => OWN_STEP_FIELDS.includes(field)) && holdsOnlyLights(startRows(step)),
  );
  const linked = $derived(step.link?.screen === 'code' ? step.link.exercise : undefined);
  const links = $derived([
    { value: undefined, label: 'No exercise' },
    ...exercises.map(({ id, title }) => ({ value: id, label: title })),
  ]);

  function copy(): void {
    // A check's feedback leads to one step, which stays the original.
    const copied = { ...$state.snapshot(step), id: newId('step'), hidden: undefined, teaches: undefined };
    chapter.steps.splice(chapter.steps.indexOf(step) + 1, 0, copied);
    place.show(['chapters', chapter.id, 'steps', copied.id]);
  }

  function moveTo(id: string): void {
    const [moved] = chapter.steps.splice(chapter.steps.indexOf(step), 1);
    withId(chapters, id)?.steps.push(moved);
    place.show(['chapters', id, 'steps', moved.id]);
  }

  function link(id: string | undefined): void {
    const exercise = withId(exercises, id);
    step.link = exercise && { label: `Write ${exercise.title}`, screen: 'code', exercise: exercise.id };
  }
</script>

<ItemBar kind="step" items={chapter.steps} item={step} {original}>
  {#if canCopy}<IconButton label="Make a copy of this step" icon={Copy} onclick={copy} />{/if}
</ItemBar>
{#if !isShown && !step.hidden && (chapter.hidden || withId(exercises, linked)?.hidden)}
  <p class="callout help">This step is left out, because its {chapter.hidden ? 'chapter' : 'exercise'} is hidden.</p>
{/if}
<Field label="Title" kind="title" path={[...path, 'title']} bind:value={step.title} />
<Field
  label="Words"
  kind="paragraphs"
  help="Each line is a paragraph. Write `code` and **bold** like this."
  bind:value={() => step.text.join('\n'), (text) => (step.text = text.split('\n').filter((line) => line.trim() !== ''))}
/>
{#if original}
  <p class="help">
    Its board and what happens on it belong to the lesson. To change those, hide it and {canCopy
      ? 'make a copy'
      : 'add a step of your own'}.
  </p>
{:else}
  <BoardForm {step} {path} />
  <QuestionForm {step} {path} />
  <h3 class="section">Code</h3>
  <Field
    label="Python, shown under the board"
    kind="code"
    help="With none, the board’s own list is shown."
    bind:value={
      () => step.code?.join('\n') ?? '',
      (code) => (step.code = code.trim() === '' ? undefined : code.trimEnd().replaceAll('\t', '    ').split('\n'))
    }
  />
  <div class="pair">
    <Select label="It leads on to" options={links} value={linked} onchange={link} />
    <Select
      label="Its chapter"
      options={chapters.map(({ id, name }) => ({ value: id, label: name }))}
      value={chapter.id}
      onchange={moveTo}
    />
  </div>
{/if}
<h3 class="section">Your notes, for presenting</h3>
<Field label="Ask the room" bind:value={step.notes.ask} />
<Field label="Watch for" bind:value={step.notes.watch} />
<div class="inline timing">
  <NumberField
    label="Minutes"
    most={LIMITS.stepMinutes}
    showsLabel
    value={step.notes.minutes}
    onvalue={(next) => (step.notes.minutes = next)}
  />
  <Select
    label="Priority in a short class"
    options={PRIORITIES}
    value={step.importance ?? 'usual'}
    onchange={(next) => (step.importance = next === 'usual' ? undefined : next)}
  />
</div>

<style>
  .timing {
    align-items: start;
    gap: var(--space-3);
  }
</style>
