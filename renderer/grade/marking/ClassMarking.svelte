<script lang="ts">
  import { needsLook, type Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import { call } from '../../ipc.svelte';
  import { place } from '../place.svelte';
  import { rowsOf } from '../table';
  import BankDialog from './BankDialog.svelte';
  import { pressKey } from './keys';
  import SendDialog from './SendDialog.svelte';

  /** The ways into marking that stand under the class's table. */
  interface Props {
    open: ClassView;
    rows: Student[];
    hidden: boolean;
  }

  const { open, rows, hidden }: Props = $props();
  let dialog: 'bank' | 'send' | undefined = $state();

  function goThrough(): void {
    if (!open.students.some(needsLook)) return;
    place.showStudents({ group: 'look' });
    const order = rowsOf(open.students, place.filter, place.sort, hidden).map(({ key }) => key);
    place.openStudent(order[0], order);
  }
</script>

<svelte:window onkeydown={(event) => pressKey(event, [{ key: 'N', label: '', run: goThrough }])} />

<div class="cluster">
  {#if open.students.some(needsLook)}
    <button class="button" aria-keyshortcuts="N" onclick={goThrough}>
      Look at them in turn <kbd aria-hidden="true">N</kbd>
    </button>
  {/if}
  {#if open.assistant}
    <button class="button primary" onclick={() => call('grade:sendMarks', { classId: open.id })}>
      Send my marks back…
    </button>
  {:else}
    <button class="button quiet" onclick={() => (dialog = 'send')}>Send to an assistant…</button>
  {/if}
  {#if open.commentBank.length > 0}<button class="button quiet" onclick={() => (dialog = 'bank')}>
      Comment bank…
    </button>{/if}
</div>

{#if dialog === 'bank'}
  <BankDialog {open} {hidden} onclose={() => (dialog = undefined)} />
{:else if dialog === 'send'}
  <SendDialog {open} listed={rows} {hidden} onclose={() => (dialog = undefined)} />
{/if}

<style>
  div {
    margin-right: auto;
    font-size: var(--text-sm);
  }
</style>
