<script lang="ts">
  import type { GradeView } from '../../shared/grading/view';
  import { call, on } from '../ipc.svelte';
  import type { ScreenProps } from '../shell/screens';
  import ClassPage from './ClassPage.svelte';
  import { place } from './place.svelte';
  import Welcome from './Welcome.svelte';

  /** The place `students` is the whole table, where a new zip's results come in. */
  const { destination }: ScreenProps = $props();

  let view: GradeView | undefined = $state.raw();

  function show(next: GradeView): void {
    if (next.open) place.enter(next.open.id);
    view = next;
  }

  $effect(() => {
    if (destination.place === 'students') place.showStudents();
  });

  $effect(() => on('grade:view', show));
  void call('grade:view').then(show);
</script>

{#if view?.open}
  {#key view.open.id}
    <ClassPage {view} open={view.open} />
  {/key}
{:else if view}
  <Welcome reading={view.reading} />
{/if}
