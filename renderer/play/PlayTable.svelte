<script lang="ts">
  import { type Cell, contains } from '../../shared/board/board';
  import { makeBoardText } from '../../shared/board/board-text';
  import { flippedBy } from '../../shared/board/rule';
  import { PARTS } from '../../shared/play/parts';
  import type { PlayView } from '../../shared/play/view';
  import Board from '../board/Board.svelte';
  import PythonList from '../board/PythonList.svelte';
  import { call } from '../ipc.svelte';
  import { isDialogOpen, isTyping, onCommands } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import BoardTextDialog from './BoardTextDialog.svelte';
  import Coach from './Coach.svelte';
  import HistoryBar from './HistoryBar.svelte';
  import { PART_TEXT } from './part-text';
  import SetupForm from './SetupForm.svelte';
  import StageHeading from './StageHeading.svelte';
  import { statusMarks } from './status-marks';

  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  let grid: Board;
  let pointed: Cell | undefined = $state.raw();
  let editing = $state(false);
  let typingBoard = $state(false);
  let showingWayOut = $state(false);

  const part = $derived(view.part);
  const won = $derived(view.status.kind === 'won');
  const tabs = $derived(
    PARTS.map((value) => ({
      value,
      label: `Part ${value} · ${PART_TEXT[value].tab}`,
      done: view.done.includes(value),
    })),
  );

  $effect(() =>
    onCommands({
      undo: () => call('play:undo'),
      redo: () => call('play:redo'),
      restart: () => call('play:restart'),
      hint: () => call('play:hint'),
      save: () => call('play:saveFile'),
      edit: () => (editing = !editing),
      boardText: () => (typingBoard = true),
    }),
  );

  /** A won board takes no more presses, so that a stray click cannot spoil it. */
  function press(cell: Cell): void {
    if (editing || !won) void call('play:move', { kind: editing ? 'flip' : 'press', ...cell });
  }

  function preview(cell: Cell): Cell[] {
    if (!contains(view.board, cell) || view.running) return [];
    return editing ? [cell] : won ? [] : flippedBy(view.board, cell, view.wrap);
  }

  const clipboardIsFree = (): boolean => !isTyping() && !isDialogOpen();

  function copy(event: ClipboardEvent): void {
    if (!clipboardIsFree() || String(getSelection()) !== '') return;
    event.preventDefault();
    void shell.copy(makeBoardText(view.board, 'list'), 'the board as a Python list');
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

<div class="table">
  <div class="parts">
    <Segmented label="Parts" options={tabs} value={part} onchange={(part) => call('play:show', { part })} />
  </div>

  <div class={['stage', { won }]}>
    <StageHeading {view} />
    <div class="board">
      <Board
        bind:this={grid}
        bind:pointed
        board={view.board}
        label="Board"
        onpress={press}
        {preview}
        flipped={view.flipped}
        marks={statusMarks(view.status, showingWayOut)}
        celebrate={won}
      />
    </div>
    <Coach {view} bind:editing bind:showingWayOut />
    <HistoryBar {view} bind:editing />
  </div>

  <div class="side">
    <section class="card list" aria-labelledby="list-title">
      <h2 id="list-title">In Python</h2>
      <PythonList board={view.board} nested={part === 3 || view.board.height > 1} bind:pointed />
      <button class="button" onclick={() => (typingBoard = true)}>Type or copy a board…</button>
    </section>
    {#key part}
      <SetupForm {view} />
    {/key}
  </div>
</div>

{#if typingBoard}
  <BoardTextDialog board={view.board} wrap={view.wrap} onclose={() => (typingBoard = false)} />
{/if}

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(15rem, 29vw, 21rem);
    gap: var(--space-3) var(--space-4);
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow: auto;
  }

  .parts {
    display: grid;
  }

  .stage {
    grid-column: 1;
    display: flex;
    flex-direction: column;
    min-height: 24rem;
  }

  .stage.won {
    background-image: radial-gradient(closest-side at 50% 42%, var(--lamp-glow), #0000 120%);
  }

  .board {
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-4);
  }

  .side {
    grid-area: 1 / 2 / 3;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }

  .list {
    flex: 1;
    display: grid;
    grid-template: auto minmax(4.8rem, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    min-height: 12.5rem;
    contain: strict;
  }
</style>
