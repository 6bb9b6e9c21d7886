<script lang="ts" module>
  /** A teacher takes the same off for one slip after another. */
  let lastDeduction = 1;
</script>

<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { resultIn } from '../../../shared/course/scoring';
  import { totalOf } from '../../../shared/grading/score-steps';
  import type { Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import { messageOf } from '../../../shared/input-error';
  import type { FixTexts, TriedFix } from '../../../shared/ipc/marking';
  import Editor from '../../editor/Editor.svelte';
  import { call } from '../../ipc.svelte';
  import PrintedText from '../../report/PrintedText.svelte';
  import StatusIcon from '../../report/StatusIcon.svelte';
  import { CONTROL_KEY } from '../../shell/commands';
  import Dialog from '../../ui/Dialog.svelte';
  import DeductionBox from './DeductionBox.svelte';
  import { endOfCode, faultLine } from './fault-line';
  import ScoreSum from './ScoreSum.svelte';

  interface Props {
    open: ClassView;
    student: Student;
    /** The hash of `source`. */
    from: string;
    source: string;
    line: number;
    /** The fix that the student has already, which this one replaces. */
    earlier?: FixTexts;
    onclose: () => void;
  }

  const { open, student, from, source, line, earlier, onclose }: Props = $props();
  const initial = untrack(() => earlier?.source ?? source);

  let editor: Editor;
  let form: HTMLFormElement;
  let text = $state(initial);
  let deduction = $state(untrack(() => student.marks.fix?.deduction ?? lastDeduction));
  /** The text that the teacher asked to have checked. */
  let asked: string | undefined = $state();
  let answer: { text: string; deduction: number; tried?: TriedFix; problem?: string } | undefined = $state.raw();

  const classId = $derived(open.id);
  const key = $derived(student.key);
  const tried = $derived(answer?.text === text ? answer.tried : undefined);
  const problem = $derived(answer?.text === text ? answer.problem : undefined);
  const isChecking = $derived(asked === text && answer?.text !== text);
  /** Nothing is awarded but the score that is on the button. */
  const canAward = $derived(tried !== undefined && answer?.deduction === deduction);
  const nextLine = $derived(tried && faultLine(tried.report, open.checks, text));

  const goTo = (line: number): void => editor.goTo(line, endOfCode(text, line));

  onMount(() => {
    void tick().then(() => goTo(line));
    return () => void call('grade:stopTryingFix');
  });

  let trying: Promise<void> | undefined;
  $effect(() => {
    if (asked !== undefined && !Number.isNaN(deduction)) trying = check({ text: asked, deduction });
  });

  async function check(copy: { text: string; deduction: number }): Promise<void> {
    try {
      const tried = await call('grade:tryFix', { classId, key, from, ...copy });
      if (!tried) return;
      const isNew = answer?.text !== copy.text;
      answer = { ...copy, tried };
      await tick();
      if (!isNew || copy.text !== text) return;
      // A line that stayed red would look as if the fix had failed.
      editor.unmarkLine();
      form.querySelector('input')?.select();
    } catch (error) {
      answer = { ...copy, problem: messageOf(error) };
    }
  }

  function ask(): void {
    if (problem && asked === text) trying = check({ text, deduction });
    asked = text;
    if (tried) form.querySelector('input')?.select();
  }

  async function award(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // Enter may come hard on the heels of a new deduction.
    if (tried) await trying;
    if (!canAward) return ask();
    try {
      await call('grade:awardFix', { classId, key, from, text, deduction });
      lastDeduction = deduction;
      onclose();
    } catch (error) {
      answer = { text, deduction, problem: messageOf(error) };
    }
  }
</script>

<Dialog title="Try a fix" width="72rem" {onclose}>
  <div class="fix">
    <div class="copy">
      <Editor
        bind:this={editor}
        label="A copy of the student’s file"
        {initial}
        onedit={(edited) => (text = edited)}
        onrun={ask}
        oncheck={ask}
      />
    </div>
    <form class="stack" bind:this={form} onsubmit={award}>
      <div class="result stack" aria-live="polite">
        {#if tried}
          <ScoreSum steps={tried.steps} />
          {#if student.marks.score !== undefined}
            <p class="callout warn">This takes the place of the {student.marks.score} that you typed.</p>
          {:else if totalOf(tried.steps) < (student.score ?? 0)}
            <p class="callout warn">That is less than the {student.score} that the student has now.</p>
          {/if}
          {#each tried.report.concerns as concern, at (at)}<p class="callout warn">{concern}</p>{/each}
          {#each open.checks as { id, title } (id)}
            {const { status, message } = $derived(resultIn(tried.report, id))}
            {#if status !== 'pass'}<p class="left">
                <StatusIcon {status} /> <span><b>{title}.</b> {message}</span>
              </p>{/if}
          {/each}
          {#if nextLine}<button type="button" class="button" onclick={() => goTo(nextLine)}>
              Go to line {nextLine}
            </button>{/if}
        {:else if problem}
          <p class="callout bad">{problem}</p>
        {:else if isChecking}
          <p class="muted">Checking the copy…</p>
        {:else}
          <p class="muted">
            Edit this copy, and check it. The student’s own file stays as it is, and their feedback shows your change.
          </p>
          {#if earlier}
            <PrintedText
              caption={earlier.source
                ? 'The earlier fix, which is in this copy'
                : 'The earlier fix, which does not fit this file'}
              text={earlier.change.join('\n')}
            />
          {/if}
        {/if}
      </div>
      <DeductionBox bind:value={deduction} />
      <button class="button primary" aria-disabled={isChecking}>
        {#if tried}Award {totalOf(tried.steps)} of {open.outOf} <kbd>Enter</kbd>{:else}Check it <kbd>
            {CONTROL_KEY}+Enter
          </kbd>{/if}
      </button>
    </form>
  </div>
</Dialog>

<style>
  .fix {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(20rem, 40%);
    gap: var(--space-4);
    height: 72vh;
    min-height: 0;
  }

  .copy {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .copy:focus-within {
    border-color: var(--accent);
  }

  .result {
    flex: 1;
    position: relative;
    gap: var(--space-2);
    overflow-y: auto;
    font-size: var(--text-sm);
  }

  .result > :global(*) {
    flex: none;
  }

  .left {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  kbd {
    border-color: currentColor;
    font-size: var(--text-sm);
    font-weight: 400;
  }

  @container style(--small: true) {
    .fix {
      height: var(--pane-height);
    }
  }
</style>
