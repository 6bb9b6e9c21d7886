<script lang="ts">
  import { untrack } from 'svelte';
  import type { OpenedDraft } from '../../shared/ipc/course';
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import CourseChooser from './CourseChooser.svelte';
  import CourseEditor from './CourseEditor.svelte';
  import { place } from './place.svelte';

  /** A place is a field of the course, such as `chapters`. */
  const { destination }: ScreenProps = $props();

  const screen = follow('course:editor');

  let opened: OpenedDraft | undefined = $state.raw();

  const editor = $derived(screen.view?.editor);
  const edition = $derived(editor?.edition);

  $effect(() => {
    const field = destination.place;
    if (field) untrack(() => place.show([field]));
  });

  $effect(() => {
    if (edition !== undefined) void call('course:draft').then((next) => (opened = next));
  });
</script>

{#if editor && opened?.id === editor.id}
  {#key editor.id}<CourseEditor {opened} view={editor} />{/key}
{:else if screen.view && !editor}
  <div class="welcome stack">
    <h1>Make the course your own</h1>
    <p class="muted">
      Say where to hand in, hide what you do not teach, and add your own steps and checks. It all goes into one small
      file, which students open with a double-click.
    </p>
    <CourseChooser />
  </div>
{/if}

<style>
  .welcome {
    justify-content: safe center;
    gap: var(--space-4);
    width: min(100%, 50rem);
    margin: 0 auto;
    padding: var(--space-4);
    overflow-y: auto;
  }

  h1 {
    font-size: var(--text-2xl);
  }
</style>
