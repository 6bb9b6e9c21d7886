<script lang="ts">
  import type { CourseView } from '../../shared/course/course';
  import HandIns from '../classroom/HandIns.svelte';
  import JoinedNames from '../classroom/JoinedNames.svelte';
  import { follow } from '../ipc.svelte';
  import DueDate from '../report/DueDate.svelte';

  interface Props {
    course: CourseView;
    onrename: () => void;
    ontyping: (isTyping: boolean) => void;
  }

  const { course, onrename, ontyping }: Props = $props();

  const classroom = follow('classroom:state');
  const joined = $derived(classroom.view?.joined);
  /** An earlier receipt must not pass for this code's. */
  let earlierUpTo: number | undefined = $state();

  $effect.pre(() => void (earlierUpTo ??= joined?.handIns.length));
</script>

{#if joined}
  <JoinedNames names={joined.names} {onrename} {ontyping} />
  <DueDate {course} />
  <HandIns {joined} {earlierUpTo} />
{/if}
