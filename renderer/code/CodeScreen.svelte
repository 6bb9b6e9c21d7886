<script lang="ts">
  import { untrack } from 'svelte';
  import { EXERCISE_CHECKS, EXERCISE_NAMES } from '../../shared/checks/exercises';
  import { call, on } from '../ipc.svelte';
  import type { ScreenProps } from '../shell/screens';
  import Desk from './Desk.svelte';
  import { Workbook } from './workbook.svelte';

  /** A place is the name of an exercise, or of one of its checks. */
  const { destination }: ScreenProps = $props();

  let workbook: Workbook | undefined = $state.raw();
  void call('code:view').then((view) => (workbook = new Workbook(view)));

  $effect(() => on('code:changed', (view) => workbook?.receive(view)));

  $effect(() => {
    const { place } = destination;
    const exercise = EXERCISE_NAMES.find(
      (name) => name === place || EXERCISE_CHECKS[name].some((check) => check === place),
    );
    if (exercise && workbook) untrack(() => workbook?.choose(exercise));
  });
</script>

{#if workbook}<Desk {workbook} />{/if}
