<script lang="ts">
  import { type Cell, contains } from '../../shared/board/board';
  import { makeBoardText } from '../../shared/board/board-text';
  import { flippedBy } from '../../shared/board/puzzle';
  import { PARTS } from '../../shared/play/parts';
  import type { PlayView } from '../../shared/play/view';
  import Board from '../board/Board.svelte';
  import PythonList from '../board/PythonList.svelte';
  import { call } from '../ipc.svelte';
  import { isDialogOpen, isTyping, onCommands } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SideColumn from '../ui/SideColumn.svelte';
  import Workspace from '../ui/Workspace.svelte';
  import BoardBar from './BoardBar.svelte';
  import BoardTextDialog from './BoardTextDialog.svelte';
  import Coach from './Coach.svelte';
  import HistoryBar from './HistoryBar.svelte';
  import { PART_TEXT } from './part-text';
  import StageCaption from './StageCaption.svelte';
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
  const parts = $derived(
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
    if (!contains(view.puzzle, cell) || view.running) return [];
    return editing ? [cell] : won ? [] : flippedBy(view.puzzle, cell);
  }

  const clipboardIsFree = (): boolean => !isTyping() && !isDialogOpen();

  function copy(event: ClipboardEvent): void {
    if (!clipboardIsFree() || String(getSelection()) !== '') return;
    event.preventDefault();
    void shell.copy(makeBoardText(view.puzzle, 'list'), 'the board as a Python list');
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

  <div class={['stage', { won }]}>
    <StageCaption {view} />
    <div class="board">
      <Board
        bind:this={grid}
        bind:pointed
        board={view.puzzle}
        label="Board"
        onpress={press}
        {preview}
        flipped={view.flipped}
        marks={statusMarks(view.status, showingWayOut)}
        celebrate={won}
        largest="9rem"
      />
    </div>
    <HistoryBar {view} bind:editing />
  </div>

  <SideColumn>
    <Coach {view} bind:editing bind:showingWayOut />
    <section class="card list" aria-labelledby="list-title">
      <h2 id="list-title">In Python</h2>
      <button class="button quiet" aria-label="Type or copy a board…" onclick={() => (typingBoard = true)}>
        Type or copy…
      </button>
      <div><PythonList board={view.puzzle} nested={part === 3 || view.puzzle.height > 1} bind:pointed /></div>
    </section>
    <BoardBar {view} />
  </SideColumn>
</Workspace>

{#if typingBoard}
  <BoardTextDialog puzzle={view.puzzle} onclose={() => (typingBoard = false)} />
{/if}

<style>
  .stage {
    display: flex;
    flex-direction: column;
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
</style>
