<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { mainExerciseOf } from '../../shared/course/exercises';
  import type { CodeView } from '../../shared/ipc/code';
  import { readOut } from '../ui/read-out';
  import Rich from '../ui/Rich.svelte';
  import ExercisePicker from './ExercisePicker.svelte';

  /** What stands above the editor: the short exercises of this part, the task, and whether it passed earlier. */
  interface Props {
    view: CodeView;
    text: string;
    onadd: (stub: string) => unknown;
    onversions: (version: number | undefined) => unknown;
  }

  const { view, text, onadd, onversions }: Props = $props();

  const { course, exercise } = $derived(view);
  const main = $derived(mainExerciseOf(exercise, course.exercises));
  const short = $derived(course.exercises.filter(({ practiceFor }) => practiceFor === main.id));
  const earlier = $derived(view.passedEarlier.find((each) => each.exercise === exercise.id));
  /** Such as `def square(`, which is there whatever the student has called the parameters. */
  const opening = $derived(exercise.stub?.match(/^[^(\n]*\(?/)?.[0] ?? '');
</script>

<header>
  {#if short.length > 0}
    <div class="inline short">
      <span class="muted">Practice</span>
      <ExercisePicker label="Short exercises, for no points" exercises={short} chosen={exercise} {view} />
    </div>
  {/if}
  <div class="inline task">
    <p {@attach readOut}><Rich text={exercise.text} /></p>
    {#if exercise.stub && !text.includes(opening)}
      <button class="button" onclick={() => onadd(exercise.stub ?? '')}>Add its def</button>
    {/if}
  </div>
  {#if earlier}
    <div class="inline earlier">
      <History />
      <p>{exercise.title} passed earlier, but not at the last check.</p>
      <button class="button" onclick={() => onversions(earlier.version)}>
        {earlier.version === undefined ? 'See earlier versions' : 'See that version'}
      </button>
    </div>
  {/if}
</header>

<style>
  header {
    border-bottom: 1px solid var(--line);
  }

  header > div {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }

  p {
    flex: 1;
  }

  .short,
  .earlier,
  button {
    font-size: var(--text-sm);
  }

  .short {
    --segment-padding: 0.3em;
    --segment-gap: 0.1em;
  }

  header > .task {
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    background: var(--accent-soft);
  }

  .earlier {
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
