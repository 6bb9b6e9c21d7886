<script lang="ts">
  import { allChecks } from '../../../shared/course/scoring';
  import type { DraftExercise } from '../../../shared/course/draft';
  import Editor from '../../editor/Editor.svelte';
  import Select from '../../ui/Select.svelte';
  import { getEditing, newId, withId } from '../editing.svelte';
  import AddButton from '../parts/AddButton.svelte';
  import Entries from '../parts/Entries.svelte';
  import Field from '../parts/Field.svelte';
  import ItemBar from '../parts/ItemBar.svelte';
  import ItemRow from '../parts/ItemRow.svelte';
  import { place } from '../place.svelte';
  import ExercisePreview from './ExercisePreview.svelte';

  const editing = getEditing();

  let restarts = $state(0);

  const { draft, original, view } = $derived(editing);
  const exercise = $derived(withId(draft.exercises, place.path[1]));
  const shown = $derived(withId(view.course.exercises, exercise?.id));

  const listings = $derived([
    { value: undefined, label: 'On a tab of its own' },
    ...draft.exercises.flatMap(({ id, title, practiceFor }) =>
      practiceFor || id === exercise?.id ? [] : { value: id, label: `As practice for ${title}` },
    ),
  ]);

  function add(): void {
    const id = newId('exercise');
    const at = exercise ? draft.exercises.indexOf(exercise) + 1 : draft.exercises.length;
    draft.exercises.splice(at, 0, { id, title: 'New exercise', text: '', trial: '', checks: [] });
    place.show(['exercises', id]);
  }

  /** Its checks and steps stay, and lead to no exercise. */
  function release({ id }: DraftExercise): void {
    for (const check of [...draft.checks, ...draft.unscoredChecks]) if (check.exercise === id) delete check.exercise;
    for (const other of draft.exercises) if (other.practiceFor === id) delete other.practiceFor;
    for (const step of draft.chapters.flatMap(({ steps }) => steps)) {
      if (step.link?.screen === 'code' && step.link.exercise === id) delete step.link;
    }
  }

  function restoreStarter(): void {
    draft.starter = original.starter;
    restarts++;
  }
</script>

<div class="page wide-panes">
  <nav class="card pane list" aria-label="Exercises">
    <ItemRow title="The starter file" path={['starter']} isOpen={!exercise} level="heading" />
    {#each draft.exercises as item (item.id)}
      <ItemRow
        {item}
        title={item.title}
        path={['exercises', item.id]}
        isOpen={item === exercise}
        isLeftOut={!withId(view.course.exercises, item.id)}
        level={item.practiceFor ? 'inner' : undefined}
      />
    {/each}
    <footer><AddButton label="Add an exercise" to={draft.exercises} onclick={add} /></footer>
  </nav>
  {#if exercise}
    {#key exercise}
      <section class="card pane" aria-label="Exercise">
        <ItemBar
          kind="exercise"
          items={draft.exercises}
          item={exercise}
          original={withId(original.exercises, exercise.id)}
          ondelete={() => release(exercise)}
        />
        <Field label="Title" kind="title" path={['exercises', exercise.id, 'title']} bind:value={exercise.title} />
        <Field label="The task" bind:value={exercise.text} help="Put `code` between backticks." />
        <Field label="A line to try it with" kind="call" placeholder="countOn([1, 0, 1])" bind:value={exercise.trial} />
        <Field
          label="The start of its function"
          kind="code"
          placeholder="def countOn(L):"
          help="If the starter lacks it, students can add this with one click."
          bind:value={() => exercise.stub ?? '', (stub) => (exercise.stub = stub.trim() === '' ? undefined : stub)}
        />
        {#if !withId(original.exercises, exercise.id) && !draft.exercises.some(({ practiceFor }) => practiceFor === exercise.id)}
          <Select
            label="Where it is listed"
            options={listings}
            value={exercise.practiceFor}
            onchange={(id) => (exercise.practiceFor = id)}
          />
        {/if}
        <h3 class="section">Examples</h3>
        <Entries
          noun="example"
          addLabel="Add an example"
          bind:entries={exercise.examples}
          blank={() => ({ call: '', result: '' })}
        >
          {#snippet children(example)}
            <Field label="Call" kind="call" bare placeholder="countOn([1, 0, 1])" bind:value={example.call} />
            <Field label="What it does" bare placeholder="returns `2`" bind:value={example.result} />
          {/snippet}
        </Entries>
        <h3 class="section">Hints, given one at a time</h3>
        <Entries noun="hint" addLabel="Add a hint" bind:entries={exercise.hints} blank={() => ''}>
          {#snippet children(hint, index)}
            <Field label="Hint" bare bind:value={() => hint, (text) => exercise.hints?.splice(index, 1, text)} />
          {/snippet}
        </Entries>
      </section>
    {/key}
    <section class="pane" aria-label="Preview">
      <p class="eyebrow">What students see in Code</p>
      <ExercisePreview {exercise} />
      {#if shown}
        <p class="eyebrow">It is done when these checks pass</p>
        {#each allChecks(view.course).filter(({ id }) => shown.checks.includes(id)) as { id, title } (id)}
          <ItemRow {title} path={[withId(draft.checks, id) ? 'checks' : 'unscoredChecks', id]} isOpen={false} />
        {:else}
          <p class="help">It has none yet. Add a check in Points, and choose this exercise for it.</p>
        {/each}
      {:else}
        <p class="help">Its checks, their points and the steps that set it are left out along with it.</p>
      {/if}
    </section>
  {:else}
    <section class="card pane starter" aria-label="Starter">
      <div class="inline">
        <h2>What {view.course.fileName} holds at first</h2>
        <button class="button" disabled={draft.starter === original.starter} onclick={restoreStarter}>
          Put it back as it was
        </button>
      </div>
      <div class="python">
        {#key `${editing.edition} ${restarts}`}
          <Editor label="The starter file" initial={draft.starter} onedit={(text) => (draft.starter = text)} />
        {/key}
      </div>
      <p class="help">
        The name in the first line follows the file’s. Students who have already begun keep their code, and are offered
        the new starter.
      </p>
    </section>
  {/if}
</div>

<style>
  .starter {
    grid-column: span 2;
  }

  h2 {
    margin-right: auto;
    overflow-wrap: anywhere;
  }
</style>
