<script lang="ts">
  import { untrack } from 'svelte';
  import { extraPoints, outOf } from '../../shared/course/scoring';
  import { HIGHEST_SCORE } from '../../shared/grading/rubric';
  import { COMMENT_LENGTH, gradeOf, type Marks, type Student } from '../../shared/grading/student';
  import type { ClassView } from '../../shared/grading/view';
  import PointsInput from './PointsInput.svelte';

  /** Made afresh for each student. */
  interface Props {
    student: Student;
    open: ClassView;
    onmark: (marks: Marks) => unknown;
  }

  const { student, open, onmark }: Props = $props();
  const { rubric, checks } = $derived(open);

  let comment = $state(untrack(() => student.marks.comment ?? ''));

  const checked = $derived(student.assessment.kind === 'checked' ? student.assessment : undefined);
  const byRubric = $derived(gradeOf(student.assessment));
  const isOwn = $derived(student.marks.score !== undefined);
  const most = $derived(outOf(checks) + extraPoints(checks));
</script>

<section class="card stack" aria-label="Score and comment">
  <div class="cluster">
    <span class="score">
      <PointsInput
        label="Score"
        value={student.score}
        most={HIGHEST_SCORE}
        placeholder={String(byRubric ?? '')}
        onvalue={(score) => onmark({ score })}
      />
    </span>
    <span class="of">out of {outOf(checks)}</span>
    {#if isOwn}
      <button class="button quiet" onclick={() => onmark({ score: undefined })}>
        {checked ? `Go back to ${byRubric}` : 'Remove score'}
      </button>
    {:else if !checked}
      <span class="muted">Not graded, until you type a score.</span>
    {:else if checked.penalty > 0}
      <span class="muted">{checked.earned}, less {checked.penalty} for lateness</span>
    {/if}
  </div>
  {#if (student.score ?? 0) > most}<p class="callout warn">
      That is more than the {most} that the rubric can give.
    </p>{/if}
  {#if student.late && rubric.latePenalty.amount > 0 && !isOwn}
    <label class="check">
      <input
        type="checkbox"
        checked={student.marks.latenessExcused}
        onchange={(event) => onmark({ latenessExcused: event.currentTarget.checked })}
      />
      Excuse the lateness
    </label>
  {/if}
  <textarea
    aria-label="Comment"
    placeholder="A comment for the student"
    rows="2"
    maxlength={COMMENT_LENGTH}
    bind:value={comment}
    oninput={(event) => onmark({ comment: event.currentTarget.value })}></textarea>
  {#if comment && !student.hash}
    <p class="muted">There is no Python file to return this in, so it will be only in results.csv.</p>
  {/if}
</section>

<style>
  .score {
    font-size: var(--text-lg);
  }

  .of {
    margin-right: auto;
  }

  .muted {
    font-size: var(--text-sm);
  }

  textarea {
    min-height: 3.6em;
    max-height: 14em;
    field-sizing: content;
    resize: none;
  }

  textarea::placeholder {
    color: var(--muted);
  }
</style>
