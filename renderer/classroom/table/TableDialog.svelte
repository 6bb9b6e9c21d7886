<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import type { MistakeGroup, TableView } from '../../../shared/classroom/table';
  import type { TaughtView } from '../../../shared/ipc/classroom';
  import { PRESENT_STEP } from '../../../shared/screens';
  import { call, follow } from '../../ipc.svelte';
  import { isTyping } from '../../shell/commands';
  import { shell } from '../../shell/shell.svelte';
  import Hands from './Hands.svelte';
  import Mistakes from './Mistakes.svelte';
  import Rows from './Rows.svelte';
  import StudentDialog from './StudentDialog.svelte';

  /** The teacher's table of the room, over the whole window. */
  const { taught, onclose }: { taught: TaughtView; onclose: () => void } = $props();
  const titleId = $props.id();

  $effect(() => {
    void call('classroom:watchTable', { isWatching: true });
    return () => void call('classroom:watchTable', { isWatching: false });
  });
  const table = follow('classroom:table');
  const detail = follow('classroom:tableDetail');

  let openId: string | undefined = $state();
  let chosenGroup: string | undefined = $state();

  const EMPTY: TableView = { rows: [], groups: [], hidesNames: false };
  const { rows, groups, hidesNames } = $derived(table.view ?? EMPTY);
  const only = $derived(groups.find(({ id }) => id === chosenGroup)?.id);
  const listed = $derived(only ? rows.filter(({ isHere, stuck }) => isHere && stuck?.group === only) : rows);
  const open = $derived(rows.find(({ id }) => id === openId));
  const here = $derived(rows.filter(({ isHere }) => isHere).length);

  const switchNames = (): Promise<void> => call('classroom:hideNames', { hidden: !hidesNames });

  function present({ step }: MistakeGroup): void {
    if (!step) return;
    onclose();
    shell.go({ screen: 'lesson', place: PRESENT_STEP + step.id });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The screen underneath has keys of its own.
    event.stopPropagation();
    if (event.repeat || isTyping()) return;
    const group = groups.find(({ step }) => step?.key === event.key);
    if (event.key.toLowerCase() === 'h') void switchNames();
    else if (group && !open) present(group);
  }

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<!-- On the document, because the focus leaves the dialog when a hand or a row that has it goes. -->
<svelte:document {onkeydown} />

<dialog class="whole-window" aria-labelledby={titleId} tabindex="-1" {onclose} {@attach show}>
  <div class="toolbar top">
    <h1 id={titleId} class="clipped">The room: <bdi>{taught.title}</bdi></h1>
    <p class="muted">{here} of {taught.joined} here · {taught.handedIn} handed in</p>
    <button class="button" aria-pressed={hidesNames} onclick={switchNames}><EyeOff />Hide names <kbd>H</kbd></button>
    <button class="button" onclick={onclose}><X />Close</button>
  </div>
  {#if taught.trouble}
    <p class="callout warn" role="status">
      <strong>This is not live.</strong> The class folder cannot be used, because {taught.trouble.why}. Your ticks wait
      here until it is back.
    </p>
  {/if}
  {#if table.view && detail.view}
    {const { course, checked } = $derived(detail.view)}
    {#if rows.length === 0}
      <div class="empty stack">
        <h2>Nobody has joined yet</h2>
        <p>Students press <b>Class</b>, then <b>Join a class…</b>, and choose this folder:</p>
        <code>{taught.folder}</code>
        <p>The class code is <code>{taught.code}</code>.</p>
      </div>
    {:else}
      <div class="room wide-panes">
        <Rows rows={listed} {course} onopen={(id) => (openId = id)} />
        <div class="side stack">
          <Hands {rows} onopen={(id) => (openId = id)} />
          <Mistakes {groups} {only} onchoose={(id) => (chosenGroup = id)} onpresent={present} />
        </div>
      </div>
    {/if}
    {#if open}
      <StudentDialog
        row={open}
        {course}
        checked={checked?.id === open.id ? checked : undefined}
        onclose={() => (openId = undefined)}
      />
    {/if}
  {/if}
</dialog>

<style>
  dialog {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .top p {
    flex: 1 0 auto;
    margin-left: var(--space-2);
  }

  kbd {
    color: var(--muted);
    font-size: 0.75em;
  }

  .room {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(13.5rem, 21%, 22rem);
    gap: var(--space-3);
    min-height: 0;
  }

  .side {
    min-height: 0;
  }

  .empty {
    align-items: center;
    margin: auto;
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  @container style(--small: true) {
    .room {
      flex: none;
    }

    .side > :global(*) {
      flex: none;
      max-height: none;
    }

    .top p {
      flex: 1 1 0;
    }
  }
</style>
