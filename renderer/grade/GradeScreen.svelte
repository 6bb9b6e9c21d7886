<script lang="ts">
  import type { ScreenProps } from '../../shared/screens';
  import { follow } from '../ipc.svelte';
  import ClassPage from './ClassPage.svelte';
  import { place } from './place.svelte';
  import Welcome from './Welcome.svelte';

  /** The place `students` is the whole table, where a new zip's results come in. */
  const { destination }: ScreenProps = $props();
  const grade = follow('grade:screen');
  const view = $derived(grade.view);

  $effect.pre(() => view?.open && place.enter(view.open.id));
  $effect.pre(() => view?.open && place.follow(view.open.students, view.hideNames));

  $effect(() => {
    if (destination.place === 'students') place.showStudents();
  });
</script>

{#if view?.open}
  {#key view.open.id}
    <ClassPage {view} open={view.open} />
  {/key}
{:else if view}
  <Welcome fileName={view.course.fileName} reading={view.reading} />
{/if}
