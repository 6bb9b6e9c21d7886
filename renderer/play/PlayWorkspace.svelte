<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import History from '@lucide/svelte/icons/history';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { type Cell, contains, sameCell } from '../../shared/board/board';
  import { makeBoardText } from '../../shared/board/board-text';
  import { flippedBy } from '../../shared/board/puzzle';
  import { PARTS } from '../../shared/play/parts';
  import type { PlayView } from '../../shared/play/view';
  import Board from '../board/Board.svelte';
  import PythonList from '../board/PythonList.svelte';
  import { call } from '../ipc.svelte';
  import { isDialogOpen, isTyping, onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import AdviceBox from '../ui/AdviceBox.svelte';
  import HistoryBar from '../ui/HistoryBar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Workspace from '../ui/Workspace.svelte';
  import BoardTextDialog from './BoardTextDialog.svelte';
  import ComputerControls from './ComputerControls.svelte';
  import { PART_TEXT } from './part-text';
  import SetupDialog from './SetupDialog.svelte';
  import StageCaption from './StageCaption.svelte';

  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  let grid: Board;
  let pointed: Cell | undefined = $state.raw();
  let dialog: 'text' | 'setup' | undefined = $state();

  const { part, puzzle, won, editing, advice } = $derived(view);
  const parts = $derived(
    PARTS.map((value) => ({
      value,
      label: `Part ${value} · ${PART_TEXT[value].tab}`,
      done: view.done.includes(value),
    })),
  );

  const edit = (): Promise<void> => call('play:act', 'toggleEditing');
  const deal = (): Promise<void> => call('play:deal', { setup: view.setup });

  $effect(() => onCommands({ edit, new: deal, save: () => call('play:saveFile'), boardText: () => (dialog = 'text') }));

  const isOnWayOut = (cell: Cell): boolean => view.wayOut.some((other) => sameCell(cell, other));
  let hasTakenWayOut = false;

  function press(cell: Cell): Promise<void> {
    hasTakenWayOut = isOnWayOut(cell);
    return call('play:click', cell);
  }

  /** The first click takes the light's mark away, so the rest of a double click would be an ordinary press. */
  function ignoreRepeat(event: MouseEvent): void {
    if (hasTakenWayOut && event.detail > 1) event.stopPropagation();
  }

  function preview(cell: Cell): Cell[] {
    if (!contains(puzzle, cell) || view.running) return [];
    if (editing || isOnWayOut(cell)) return [cell];
    return won ? [] : flippedBy(puzzle, cell);
  }

  const clipboardIsFree = (): boolean => !isTyping() && !isDialogOpen();

  function copy(event: ClipboardEvent): void {
    if (!clipboardIsFree() || String(getSelection()) !== '') return;
    event.preventDefault();
    void shell.copy(makeBoardText(puzzle, 'list'), 'the board as a Python list');
  }

  function paste(event: ClipboardEvent): void {
    if (clipboardIsFree()) void call('play:loadText', { text: event.clipboardData?.getData('text/plain') ?? '' });
  }

  /** With the focus nowhere, an arrow key goes to the board. */
  function enterBoard(event: KeyboardEvent): void {
    if (event.key.startsWith('Arrow') && event.target === document.body) grid.focus();
  }
</script>

<svelte:document oncopy={copy} onpaste={paste} onkeydown={enterBoard} />

<Workspace>
  {#snippet tabs()}
    <Segmented label="Parts" options={parts} value={part} onchange={(part) => call('play:show', { part })} />
  {/snippet}

  <div class={['stage column', { won }]}>
    <StageCaption {view} marks={advice.marks} />
    <div class="board" onclickcapture={ignoreRepeat}>
      <Board
        bind:this={grid}
        bind:pointed
        board={puzzle}
        label="Board"
        onpress={press}
        {preview}
        flipped={view.flipped}
        marks={advice.marks}
        celebrate={won}
        largest="9rem"
      />
    </div>
    <HistoryBar history={view.history} onseek={(seek) => call('play:seek', seek)}>
      <button class="button quiet" aria-pressed={editing} title={shortcutOf('edit')} onclick={edit}>
        <Pencil />Edit lights
      </button>
    </HistoryBar>
  </div>

  <div class="side-column stack">
    <div class="card stack">
      <div>
        <h1>{PART_TEXT[part].title}</h1>
        <p class="muted rule">{PART_TEXT[part].rule}</p>
      </div>
      {#if part === 4}<ComputerControls {view} />{/if}
      <AdviceBox {advice} unspoken={view.running !== undefined} onact={(action) => call('play:act', action)} />
    </div>
    <section class="card list" aria-labelledby="list-title">
      <h2 id="list-title">In Python</h2>
      <button class="button quiet" aria-label="Type or copy a board…" onclick={() => (dialog = 'text')}>
        Type or copy…
      </button>
      <div><PythonList board={puzzle} nested={part === 3 || puzzle.height > 1} bind:pointed /></div>
    </section>
    <div class="inline boards">
      <button class="button" title={shortcutOf('new')} onclick={deal}><Dices />New board</button>
      <button class="button" onclick={() => (dialog = 'setup')}>Size, seed…</button>
      <IconButton
        label="Back to the previous board"
        icon={History}
        disabled={!view.hasPrevious}
        onclick={() => call('play:act', 'bringBackPrevious')}
      />
    </div>
  </div>
</Workspace>

{#if dialog === 'text'}
  <BoardTextDialog {puzzle} onclose={() => (dialog = undefined)} />
{:else if dialog === 'setup'}
  <SetupDialog {view} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .stage {
    min-height: 18rem;
  }

  .stage.won {
    background-image: radial-gradient(
      closest-side at 50% 44%,
      color-mix(in srgb, var(--lamp-glow) 60%, #0000),
      #0000 130%
    );
  }

  .board {
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-4) var(--space-2);
  }

  .rule {
    margin-top: var(--space-1);
    line-height: 1.3;
  }

  .list {
    flex: 1;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: var(--space-1);
    min-height: 8.6rem;
    padding-block: var(--space-2);
    contain: strict;
  }

  .list h2 {
    align-self: center;
  }

  .list button {
    margin-right: calc(-1 * var(--space-2));
    color: var(--accent);
  }

  .list div {
    grid-column: 1 / -1;
  }

  .boards button {
    flex: auto;
    padding-inline: var(--space-2);
  }

  @container style(--small: true) {
    .list {
      min-height: 12rem;
    }
  }
</style>
