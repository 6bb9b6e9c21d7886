<script lang="ts">
  import type { Snippet } from 'svelte';
  import { extraPoints, roundPoints } from '../../shared/course/scoring';
  import { mostText } from '../../shared/grading/above-rubric';
  import { HIGHEST_SCORE } from '../../shared/grading/rubric';
  import { scoreSteps } from '../../shared/grading/score-steps';
  import { COMMENT_LENGTH, gradeOf, markOn, type Marks, type Student } from '../../shared/grading/student';
  import type { ClassView } from '../../shared/grading/view';
  import ScoreSum from './marking/ScoreSum.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import { ECHO_MS } from '../ui/typed-number';

  /** Made afresh for each student. */
  interface Props {
    student: Student;
    open: ClassView;
    hidden: boolean;
    onmark: (marks: Marks) => unknown;
    /** The marks that are about the file, which stand between the sum and the overall comment. */
    children: Snippet;
  }

  const { student, open, hidden, onmark, children }: Props = $props();
  const { rubric, checks } = $derived(open);

  let comment = $state('');
  let typedAt = -Infinity;

  // Undo, or another machine, may change the comment while its box is on the screen.
  const savedComment = $derived(student.marks.comment ?? '');
  $effect(() => {
    const saved = savedComment;
    if (performance.now() - typedAt > ECHO_MS) comment = saved;
  });

  const checked = $derived(student.assessment.kind === 'checked' ? student.assessment : undefined);
  const byRubric = $derived(gradeOf(student.assessment));
  const isOwn = $derived(student.marks.score !== undefined);
  const steps = $derived(scoreSteps(open, student));
  const extra = $derived(extraPoints(checks));

  /** Set here too, since two lines may be typed before the first has come back. */
  let byHand = $derived(student.marks.byHand ?? {});

  function markLine(id: string, points: number | undefined): unknown {
    const others = Object.entries(byHand).filter(([other]) => other !== id);
    byHand = Object.fromEntries(points === undefined ? others : [...others, [id, points]]);
    return onmark({ byHand });
  }

  function typeComment(text: string): unknown {
    typedAt = performance.now();
    return onmark({ comment: text });
  }

  let form: HTMLElement;

  export function focusScore(): void {
    form.querySelector('input')?.select();
  }

  export function focusComment(): void {
    form.querySelector('textarea')?.focus();
  }
</script>

<section class="card stack" aria-label="Score and comment" bind:this={form}>
  <div class="cluster">
    <span class="score">
      <NumberField
        label="Score"
        value={student.score}
        isDerived={!isOwn}
        most={HIGHEST_SCORE}
        wanted="a score out of {open.outOf}"
        placeholder={String(byRubric ?? '')}
        onvalue={(score) => onmark({ score: roundPoints(score) })}
        onclear={() => onmark({ score: undefined })}
      />
    </span>
    <span class="of">out of {open.outOf}</span>
    {#if isOwn}
      <button class="button quiet" onclick={() => onmark({ score: undefined })}>
        {checked ? `Go back to ${byRubric}` : 'Remove score'}
      </button>
    {:else if student.assessment.kind === 'waiting'}
      <span class="muted">Waiting to be checked…</span>
    {:else if !checked}
      <span class="muted">Not graded, until you type a score.</span>
    {/if}
  </div>
  {#if steps.length > 1}<ScoreSum {steps} total={isOwn ? 'The sum, which the typed score replaces' : 'Score'} />{/if}
  {#if checked && !isOwn}
    {#each open.handMarked as line (line.id)}
      <div class="inline">
        <span class="of">{line.title}</span>
        <NumberField
          label={line.title}
          value={markOn(line, student.marks)}
          most={line.points}
          onvalue={(points) => markLine(line.id, roundPoints(points))}
          onclear={() => markLine(line.id, undefined)}
        />
        <button
          class="button"
          aria-label="Full marks for {line.title}"
          title="Give full marks"
          onclick={() => markLine(line.id, line.points)}
        >
          of {line.points}
        </button>
      </div>
    {/each}
  {/if}
  {#if (student.score ?? 0) > roundPoints(open.outOf + extra)}<p class="callout warn">
      That is more than {mostText(open.outOf, extra)}.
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
  {@render children()}
  <textarea
    aria-label="Comment"
    placeholder={hidden ? 'Comments are hidden with the names' : 'A comment for the student'}
    disabled={hidden}
    rows="2"
    maxlength={COMMENT_LENGTH}
    bind:value={comment}
    oninput={(event) => typeComment(event.currentTarget.value)}
    onblur={() => (typedAt = -Infinity)}></textarea>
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
