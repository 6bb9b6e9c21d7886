<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import Save from '@lucide/svelte/icons/save';
  import { onMount, tick, untrack } from 'svelte';
  import { mainExercises } from '../../shared/course/exercises';
  import type { CodeView } from '../../shared/ipc/code';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import ChecksPanel from './ChecksPanel.svelte';
  import Console from '../console/Console.svelte';
  import Editor from '../editor/Editor.svelte';
  import ExercisePicker from './ExercisePicker.svelte';
  import HandInDialog from './HandInDialog.svelte';
  import { focusNextPane } from './next-pane';
  import { screenState } from './screen-state.svelte';
  import TaskHeader from './TaskHeader.svelte';
  import TaskPanel from './TaskPanel.svelte';
  import VersionsDialog from './VersionsDialog.svelte';

  const { view }: { view: CodeView } = $props();

  const { course, exercise } = $derived(view);
  const edition = $derived(view.edition);
  /** The editor's text. What is typed is ahead of the view, so only a new edition replaces it. */
  let text = $derived.by(() => (void edition, untrack(() => view.text)));

  const screen = screenState(shell.state.profileSwitches);
  const { python, hintsShown } = screen;
  screen.file = () => ({ name: course.fileName, source: text });

  const hints = $derived(shell.state.policy.hints ? (exercise.hints ?? []) : []);
  const sides = $derived([
    { value: 'task', label: hints.length > 0 ? 'Examples, hints' : 'Examples' },
    { value: 'board', label: 'Board and shell' },
    { value: 'checks', label: 'Results' },
  ] as const);

  let editor: Editor | undefined = $state();
  let results: HTMLElement | undefined = $state();
  let panes: HTMLElement;
  let consoleView: Console;
  let dialog: 'versions' | 'hand in' | undefined = $state();
  /** The version that Earlier versions opens on, if not the newest. */
  let firstVersion: number | undefined = $state();

  const isReportFresh = $derived(view.checked?.text === text);

  $effect(() => onCommands({ save, run, restart: run }));
  const isReturn = screen.editor.state !== undefined;
  onMount(() => {
    if (isReturn) editor?.focus();
    // A program that waits for a click may go on waiting. One that is running would slow whatever is done elsewhere.
    return () => python.status === 'running' && python.stop();
  });
  $effect.pre(() => {
    // A line of the old file means nothing in one that has replaced it.
    if (edition !== screen.edition) python.errorLine = undefined;
    screen.edition = edition;
  });

  async function run(): Promise<void> {
    screen.side = 'board';
    python.run();
    await tick();
    consoleView.focus();
  }

  async function tryLine(line: string): Promise<void> {
    screen.side = 'board';
    await tick();
    consoleView.tryLine(line);
  }

  function showVersions(first?: number): void {
    firstVersion = first;
    dialog = 'versions';
  }

  function check(): Promise<void> {
    screen.side = 'checks';
    // In a narrow window the results are below the editor.
    void tick().then(() => results?.scrollIntoView({ block: 'nearest' }));
    return call('code:check');
  }

  function edit(typed: string): void {
    text = typed;
    void call('code:edit', { text });
    python.errorLine = undefined;
  }

  async function save(): Promise<void> {
    const path = await call('code:save', { handingIn: false });
    if (path) shell.notify(`Saved as ${path}.`);
  }

  const answerOffer = (accept: boolean): Promise<void> => call('code:answerOffer', { accept });
  const goTo = (line: number): void => editor?.goTo(line);
</script>

<svelte:window onkeydown={(event) => event.key === 'F6' && focusNextPane(panes)} />

<div class="workspace panes" bind:this={panes}>
  <div class="exercises">
    <ExercisePicker label="Exercise" exercises={mainExercises(course.exercises)} chosen={exercise} {view} />
  </div>
  <div class="cluster sides">
    <Segmented
      label="Beside the editor"
      options={sides}
      value={screen.side}
      onchange={(next) => (screen.side = next)}
    />
    <button class="button" onclick={() => (dialog = 'hand in')}>Hand in</button>
  </div>

  <section class="card file" aria-label="Editor">
    <TaskHeader {view} {text} onadd={(stub) => editor?.append(stub)} onversions={showVersions} />
    {#key edition}
      <Editor
        bind:this={editor}
        label={course.fileName}
        initial={text}
        memory={screen.editor}
        markedLine={python.errorLine}
        onedit={edit}
        onrun={run}
        oncheck={check}
      />
    {/key}
    <footer>
      <h1 class="clipped" title={course.fileName}>{course.fileName}</h1>
      <IconButton label="Open a file" icon={FolderOpen} onclick={() => call('code:open')} />
      <IconButton label="Save a copy" icon={Save} shortcut={shortcutOf('save')} onclick={save} />
      <IconButton label="Earlier versions" icon={History} onclick={() => showVersions()} />
      <button class="button to-end" onclick={check}><ListChecks /> Check</button>
      <button class="button primary" title="Run ({shortcutOf('run')})" onclick={run}><Play /> Run</button>
    </footer>
  </section>

  <div class="side" hidden={screen.side !== 'board'}>
    <Console
      bind:this={consoleView}
      {python}
      trials={[exercise.trial]}
      history={view.history}
      onremember={(entry) => call('code:remember', { entry })}
      online={goTo}
    />
  </div>
  {#if screen.side === 'task'}
    <div class="side">
      <TaskPanel
        examples={exercise.examples ?? []}
        {hints}
        hintsShown={hintsShown[exercise.id] ?? 0}
        onhint={() => (hintsShown[exercise.id] = (hintsShown[exercise.id] ?? 0) + 1)}
        ontry={tryLine}
      />
    </div>
  {:else if screen.side === 'checks'}
    <div class="side" bind:this={results}>
      <ChecksPanel {view} {isReportFresh} online={goTo} onhandin={() => (dialog = 'hand in')} />
    </div>
  {/if}
</div>

{#if view.offered}
  <Confirm
    title="Open {view.offered}?"
    action="Replace my code"
    onconfirm={() => answerOffer(true)}
    onclose={() => answerOffer(false)}
  >
    It takes the place of the code in the editor. That code is kept, under Earlier versions.
  </Confirm>
{:else if dialog === 'versions'}
  <VersionsDialog exercises={course.exercises} first={firstVersion} onclose={() => (dialog = undefined)} />
{:else if dialog === 'hand in'}
  <HandInDialog {view} {isReportFresh} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .workspace {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 6fr) minmax(0, 5fr);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-4);
  }

  /* A teacher's course may have any number. */
  .exercises {
    position: relative;
  }

  .sides {
    align-self: start;
    --segment-padding: 0.38em;
    justify-content: space-between;
  }

  .file {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .file:has(:global(.cm-focused)) {
    border-color: var(--accent);
  }

  footer {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-top: 1px solid var(--line);
  }

  h1 {
    margin-right: var(--space-2);
    font: 700 var(--text-md) var(--mono);
  }

  .to-end {
    margin: 0 var(--space-2) 0 auto;
  }

  .side {
    min-height: 0;
  }

  @container style(--small: true) {
    .file,
    .side {
      min-height: var(--tall-pane-height);
      contain: size;
    }

    .workspace {
      --segment-padding: 0.4em;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .sides {
      --segment-padding: 0.2em;
      gap: var(--space-1);
    }

    .exercises,
    .sides,
    footer {
      font-size: var(--text-sm);
    }

    .file {
      overflow: clip;
    }

    /* Run stays in reach while any of the editor is in sight. */
    footer {
      position: sticky;
      z-index: 1;
      bottom: 0;
      background: var(--surface);
      flex-wrap: wrap;
    }

    h1 {
      flex: 1 1 5rem;
    }
  }

  @container style(--narrow: true) {
    /* The tabs for what is beside the editor go with it, below the editor. */
    .sides,
    .side {
      order: 1;
    }

    .sides {
      align-self: stretch;
    }
  }
</style>
