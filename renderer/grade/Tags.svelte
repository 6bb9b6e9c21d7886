<script lang="ts">
  import { standingMarks } from '../../shared/grading/file-marks';
  import { needsLook, type Student } from '../../shared/grading/student';

  interface Props {
    student: Student;
  }

  const { student }: Props = $props();
  const { score, scoreBefore } = $derived(student);
  const was = $derived(scoreBefore === undefined || scoreBefore === score ? '' : `, was ${scoreBefore}`);
  const { fix, checkPoints, notes } = $derived(standingMarks(student));
</script>

<span class="tags">
  {#if needsLook(student)}<span class="look">To look at</span>{/if}
  {#if student.fileChanged}<span class="look">File changed{was}</span>{/if}
  {#if student.members}<span>Group</span>{/if}
  {#if student.mayBeInGroup && student.marks.group !== ''}<span>Group not known</span>{/if}
  {#if student.late}<span>{student.marks.latenessExcused ? 'Late, excused' : 'Late'}</span>{/if}
  {#if student.marks.score !== undefined}<span class="own">Typed score</span>{/if}
  {#if fix}<span class="own">Fix</span>{/if}
  {#if Object.keys(checkPoints).length > 0}<span class="own">Points changed</span>{/if}
  {#if student.marks.comment || notes.length > 0}<span class="own">Comment</span>{/if}
</span>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .tags > span {
    padding: 0 0.5em;
    border: 1px solid var(--line);
    border-radius: 1em;
    color: var(--muted);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .tags > .look {
    border-color: transparent;
    background: var(--warn-soft);
    color: var(--warn);
  }

  .tags > .own {
    border-color: transparent;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
