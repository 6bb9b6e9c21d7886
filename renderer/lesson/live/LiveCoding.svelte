<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack } from 'svelte';
  import type { ScratchView } from '../../../shared/lesson/view';
  import ProgramBoard from '../../console/ProgramBoard.svelte';
  import { PythonConsole } from '../../console/python-console.svelte';
  import Shell from '../../console/Shell.svelte';
  import Editor from '../../editor/Editor.svelte';
  import { call } from '../../ipc.svelte';
  import { onCommands, shortcutOf } from '../../shell/commands';
  import IconButton from '../../ui/IconButton.svelte';
  import { control } from '../presenter-keys';

  /** A scratch editor in place of the slide, with the board and the shell. */
  const { scratch }: { scratch: ScratchView } = $props();

  /** What is typed is ahead of the view, so the view is read once. */
  const { text: initial, trial } = untrack(() => scratch);
  let text = initial;
  const python = new PythonConsole(() => ({ name: 'scratch.py', source: text }), false);
  python.unsent = trial;

  let editor: Editor;
  let shell: Shell;
  let history: string[] = $state([]);

  $effect(() => python.connect());
  $effect(() => onCommands({ run, restart: run, new: () => undefined }));
  onMount(() => editor.focus());

  function run(): void {
    python.run();
    shell.focus();
  }

  function edit(typed: string): void {
    text = typed;
    python.errorLine = undefined;
    void call('lesson:editScratch', { text });
  }

  /** The editor would spend the first Escape on its selection. Only its search panel has a better use for one. */
  function leaveOnEscape(event: KeyboardEvent): void {
    const isSearching = event.target instanceof Element && event.target.closest('.cm-panels') !== null;
    if (event.key !== 'Escape' || event.repeat || event.isComposing || isSearching) return;
    event.preventDefault();
    void control('live');
  }
</script>

<div class="live" onkeydowncapture={leaveOnEscape}>
  <h1 class="visually-hidden">Live coding</h1>
  <section class="card file" aria-label="Editor">
    <Editor
      bind:this={editor}
      label="Scratch file"
      {initial}
      wraps
      markedLine={python.errorLine}
      onedit={edit}
      onrun={run}
    />
  </section>
  <ProgramBoard {python} trials={[]} ontry={() => undefined} />
  <div class="shell">
    <Shell
      bind:this={shell}
      {python}
      {history}
      onremember={(line) => history.push(line)}
      online={(line) => editor.goTo(line)}
    >
      {#snippet actions()}
        <button
          class="button quiet"
          aria-label="Back to the slide"
          title="Back to the slide (Esc)"
          onclick={() => control('live')}
        >
          <ArrowLeft /> Slide
        </button>
        <IconButton
          label="Start again from the step's code"
          icon={RotateCcw}
          onclick={() => editor.replaceAll(scratch.opening)}
        />
        <button class="button primary" title="Run ({shortcutOf('run')})" onclick={run}><Play /> Run</button>
      {/snippet}
    </Shell>
  </div>
</div>

<style>
  .live {
    --code-line-height: 1.3;
    --code-gutter: 2.2em;
    --space-4: 0.5rem;
    display: grid;
    grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 7fr) minmax(0, 3fr);
    gap: var(--space-1);
    padding: var(--space-1);
  }

  .file,
  .shell {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .file {
    padding: 0;
    overflow: hidden;
  }

  .file:has(:global(.cm-focused)) {
    border-color: var(--accent);
  }

  .shell {
    --space-2: 0.25rem;
    --text-md: var(--text-sm);
    grid-column: 1 / -1;
  }

  /* It would push the error itself out of sight, and Step through does the same. */
  .shell :global(.traceback > .button) {
    display: none;
  }
</style>
