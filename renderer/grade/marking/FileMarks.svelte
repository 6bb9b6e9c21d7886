<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { type Note, notesOn, standingMarks } from '../../../shared/grading/file-marks';
  import type { Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import type { WhichMark } from '../../../shared/ipc/marking';
  import { call } from '../../ipc.svelte';
  import CheckPoints from './CheckPoints.svelte';
  import NoteList from './NoteList.svelte';

  /** A student's fix, points of checks and comments, and the ways to add to them. */
  interface Props {
    open: ClassView;
    student: Student;
    hidden: boolean;
    /** The chosen line. */
    line: number | undefined;
    online: (line: number) => unknown;
    /** Gets the note that is to be edited, or nothing for a new one. */
    oncomment: (note?: Note) => unknown;
    /** Left out where no fix can be tried. */
    onfix?: () => unknown;
  }

  const { open, student, hidden, line, online, oncomment, onfix }: Props = $props();
  const { assessment, hash, key } = $derived(student);
  const { fix } = $derived(standingMarks(student));
  const notes = $derived(notesOn(student));

  const remove = (which: WhichMark): Promise<void> => call('grade:removeMark', { classId: open.id, key, which });
</script>

<div class="cluster">
  {#if hash}
    <button class="button" aria-disabled={!onfix} title={hidden ? 'Show the names first' : undefined} onclick={onfix}>
      <Wrench />
      {fix ? 'Edit the fix…' : 'Try a fix…'}
    </button>
  {/if}
  {#if fix}<button class="button" onclick={() => remove({ kind: 'fix' })}>Remove the fix</button>{/if}
  <button class="button" onclick={() => oncomment()}>
    <MessageSquare />
    {line ? `Comment on line ${line}…` : 'Add a comment…'}
  </button>
</div>
{#if assessment.kind === 'checked' && hash}
  <details>
    <summary>Change the points of a check</summary>
    <CheckPoints {open} {student} {hash} found={assessment} />
  </details>
{/if}
{#if notes.length > 0}
  <NoteList {notes} {hidden} {online} onedit={oncomment} onremove={({ id }) => remove({ kind: 'note', id })} />
{/if}

<style>
  div,
  summary {
    font-size: var(--text-sm);
  }

  summary {
    color: var(--accent);
    font-weight: 600;
  }

  [open] > summary {
    margin-bottom: var(--space-2);
  }
</style>
