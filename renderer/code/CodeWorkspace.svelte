<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Play from '@lucide/svelte/icons/play';
  import Save from '@lucide/svelte/icons/save';
  import { tick, untrack } from 'svelte';
  import type { CodeView } from '../../shared/ipc/code';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import ChecksPanel from './ChecksPanel.svelte';
  import Console from '../console/Console.svelte';
  import { PythonConsole } from '../console/python-console.svelte';
  import Editor from '../editor/Editor.svelte';
  import HandInDialog from './HandInDialog.svelte';
  import VersionsDialog from './VersionsDialog.svelte';

  const { view }: { view: CodeView } = $props();

  const { course, exercise } = $derived(view);
  const edition = $derived(view.edition);
  /** The editor's text. What is typed is ahead of the view, so only a new edition replaces it. */
  let text = $derived.by(() => (void edition, untrack(() => view.text)));

  const python = new PythonConsole(() => ({ name: course.fileName, source: text }), false);
  const SIDES = [
    { value: 'board', label: 'Board and shell' },
    { value: 'checks', label: 'Results' },
  ] as const;

  let editor: Editor | undefined = $state();
  let consoleView: Console;
  let side: 'board' | 'checks' = $state('board');
  let dialog: 'versions' | 'hand in' | undefined = $state();

  const isReportFresh = $derived(view.checked?.text === text);
  const exercises = $derived(
    course.exercises.map(({ id, title }) => ({ value: id, label: title, done: view.done.includes(id) })),
  );

  $effect(() => python.connect());
  $effect(() => onCommands({ save, restart: run }));
  $effect.pre(() => {
    // A line of the old file means nothing in one that has replaced it.
    if (edition > 0) python.errorLine = undefined;
  });

  async function run(): Promise<void> {
    side = 'board';
    python.run();
    await tick();
    consoleView.focus();
  }

  function check(): Promise<void> {
    side = 'checks';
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

<div class="workspace">
  <div>
    <Segmented
      label="Exercise"
      options={exercises}
      value={exercise.id}
      onchange={(exercise) => call('code:chooseExercise', { exercise })}
    />
  </div>
  <div class="cluster sides">
    <Segmented label="Beside the editor" options={SIDES} value={side} onchange={(next) => (side = next)} />
    <button class="button" onclick={() => (dialog = 'hand in')}>Hand in</button>
  </div>

  <section class="card file" aria-label="Editor">
    <p class="task">
      {#each exercise.text.split('`') as piece, index (index)}{#if index % 2}<code>
            {piece}
          </code>{:else}{piece}{/if}{/each}
    </p>
    {#key edition}
      <Editor
        bind:this={editor}
        label={course.fileName}
        initial={text}
        markedLine={python.errorLine}
        onedit={edit}
        onrun={run}
        oncheck={check}
      />
    {/key}
    <footer>
      <h1>{course.fileName}</h1>
      <IconButton label="Open a file" icon={FolderOpen} onclick={() => call('code:open')} />
      <IconButton label="Save a copy" icon={Save} shortcut={shortcutOf('save')} onclick={save} />
      <IconButton label="Earlier versions" icon={History} onclick={() => (dialog = 'versions')} />
      <button class="button to-end" onclick={check}><ListChecks /> Check</button>
      <button class="button primary" title="Run ({shortcutOf('restart')})" onclick={run}><Play /> Run</button>
    </footer>
  </section>

  <div class="side" hidden={side !== 'board'}>
    <Console
      bind:this={consoleView}
      {python}
      trials={[exercise.trial]}
      history={view.history}
      onremember={(entry) => call('code:remember', { entry })}
      online={goTo}
    />
  </div>
  {#if side === 'checks'}
    <div class="side"><ChecksPanel {view} {isReportFresh} online={goTo} onhandin={() => (dialog = 'hand in')} /></div>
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
  <VersionsDialog onclose={() => (dialog = undefined)} />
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

  .sides {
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

  .task {
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--accent-soft);
  }

  .task code {
    white-space: nowrap;
    font-weight: 700;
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
</style>
