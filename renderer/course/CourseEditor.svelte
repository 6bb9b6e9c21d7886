<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { type Component, untrack } from 'svelte';
  import type { EditorView, OpenedDraft } from '../../shared/ipc/course';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CourseChooser from './CourseChooser.svelte';
  import { Editing, setEditing } from './editing.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import GradingPage from './grading/GradingPage.svelte';
  import LessonPage from './lesson/LessonPage.svelte';
  import ProjectorCheck from './lesson/ProjectorCheck.svelte';
  import BasicsPage from './pages/BasicsPage.svelte';
  import ExercisesPage from './pages/ExercisesPage.svelte';
  import PlanPage from './pages/PlanPage.svelte';
  import ScreensPage from './pages/ScreensPage.svelte';
  import { type Page, place } from './place.svelte';
  import './editor.css';

  const { opened, view }: { opened: OpenedDraft; view: EditorView } = $props();

  const PAGES: Record<Page, { label: string; page: Component }> = {
    basics: { label: 'Basics', page: BasicsPage },
    screens: { label: 'Screens', page: ScreensPage },
    lesson: { label: 'Steps', page: LessonPage },
    exercises: { label: 'Exercises', page: ExercisesPage },
    grading: { label: 'Points', page: GradingPage },
    plan: { label: 'Plan', page: PlanPage },
  };
  const TABS = Object.entries(PAGES).map(([value, { label }]) => ({ value: value as Page, label }));

  const editing = setEditing(untrack(() => new Editing(opened, view)));

  let dialog: 'courses' | 'export' | undefined = $state();

  const Shown = $derived(PAGES[place.page].page);

  $effect.pre(() => void (editing.view = view));
  $effect.pre(() => {
    if (opened.edition !== untrack(() => editing.edition)) untrack(() => editing.replace(opened));
  });
  $effect(() => editing.save());

  const undo = (): Promise<void> => editing.saved.then(() => call('course:undo'));
  const redo = (): Promise<void> => editing.saved.then(() => call('course:redo'));
  const open = (next: typeof dialog): Promise<unknown> => editing.saved.then(() => (dialog = next));

  $effect(() => onCommands({ undo, redo, save: () => open('export') }));
</script>

<div class="course-editor stack">
  <header class="toolbar">
    <h1 class="visually-hidden">Edit {view.course.title}</h1>
    <Segmented label="Pages of the course" options={TABS} value={place.page} onchange={(page) => (place.page = page)} />
    <span class="status">
      {#if view.problems.length > 0}
        <button
          class="button quiet unfinished"
          title="Students get the course without what is unfinished"
          onclick={() => place.show(view.problems[0].path)}
        >
          <TriangleAlert />{view.problems.length} to finish
        </button>
      {:else if !shell.state.saveProblem}
        <span class="muted">Saved as you go</span>
      {/if}
    </span>
    <span>
      <IconButton label="Undo" shortcut={shortcutOf('undo')} icon={Undo2} disabled={!view.canUndo} onclick={undo} />
      <IconButton label="Redo" shortcut={shortcutOf('redo')} icon={Redo2} disabled={!view.canRedo} onclick={redo} />
    </span>
    <button class="button" onclick={() => open('courses')}>Courses…</button>
    <button class="button primary" onclick={() => open('export')}><Download />Export…</button>
  </header>
  <Shown />
</div>
<ProjectorCheck />

{#if dialog === 'courses'}
  <Dialog title="Courses" width="50rem" onclose={() => (dialog = undefined)}><CourseChooser /></Dialog>
{:else if dialog === 'export'}
  <ExportDialog onclose={() => (dialog = undefined)} />
{/if}

<style>
  .course-editor {
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  header > span {
    display: flex;
  }

  .status {
    flex: 1;
    justify-content: end;
    white-space: nowrap;
    font-size: var(--text-sm);
  }

  .unfinished {
    color: var(--warn);
  }
</style>
