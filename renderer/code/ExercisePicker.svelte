<script lang="ts">
  import type { Exercise } from '../../shared/course/course';
  import type { CodeView } from '../../shared/ipc/code';
  import { call } from '../ipc.svelte';
  import Segmented from '../ui/Segmented.svelte';

  /** Some of the course's exercises, each with how it stands. */
  interface Props {
    label: string;
    exercises: readonly Exercise[];
    chosen: Exercise;
    view: CodeView;
  }

  const { label, exercises, chosen, view }: Props = $props();
  const options = $derived(
    exercises.map(({ id, title }) => ({
      value: id,
      label: title,
      done: view.done.includes(id),
      doneEarlier: view.passedEarlier.some(({ exercise }) => exercise === id),
    })),
  );
</script>

<Segmented {label} {options} value={chosen.id} onchange={(exercise) => call('code:chooseExercise', { exercise })} />
