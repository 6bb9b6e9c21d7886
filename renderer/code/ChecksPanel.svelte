<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { concernsForStudent } from '../../shared/checks/student-concerns';
  import { isUntriedPractice, mainExerciseOf, nextExercise } from '../../shared/course/exercises';
  import { allChecks, resultIn, unpassed } from '../../shared/course/scoring';
  import type { CodeView } from '../../shared/ipc/code';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import CheckList from '../report/CheckList.svelte';
  import Concerns from '../report/Concerns.svelte';
  import Forgiven from '../report/Forgiven.svelte';
  import PrintedText from '../report/PrintedText.svelte';
  import { announce } from '../ui/announce';

  interface Props {
    view: CodeView;
    /** Whether the report is about the code as it is now. */
    isReportFresh: boolean;
    online: (line: number) => unknown;
    onhandin: () => unknown;
  }

  const { view, isReportFresh, online, onhandin }: Props = $props();

  const report = $derived(view.checked?.report);
  const printed = $derived(view.checked?.printed.failures);
  const printedAtLoad = $derived(view.checked?.printed.loading);
  const checkedText = $derived(view.checked?.text);
  const program = $derived({ source: checkedText ?? '' });
  const { course, exercise } = $derived(view);
  const toDo = $derived(unpassed(exercise, report));
  const next = $derived(report && nextExercise(exercise, course.exercises, report));
  const others = $derived(
    allChecks(course)
      .map(({ id }) => id)
      .filter((id) => report && !exercise.checks.includes(id) && !isUntriedPractice(id, course.exercises, report)),
  );
  const tally = $derived(
    `${exercise.checks.length - toDo.length} of ${counted(exercise.checks.length, 'check')} passed`,
  );
  const heading = $derived(view.isChecking ? 'Checking…' : report ? `${exercise.title}: ${tally}` : 'Not checked yet');
  const firstFailure = $derived(report && !view.isChecking && toDo.length > 0 ? resultIn(report, toDo[0]).message : '');
  const links = {
    online: (line: number) => online(line),
    onlesson: (place: string) => shell.go({ screen: 'lesson', place }),
  };

  $effect(() => [heading, firstFailure].forEach(announce));
</script>

<section class="card stack" aria-label="Results" aria-busy={view.isChecking}>
  <header class="cluster">
    <h2>
      {heading}
    </h2>
    {#if view.isChecking}
      <button class="button" onclick={() => call('code:cancelCheck')}>Cancel</button>
    {:else if report && !isReportFresh}
      <p class="muted">The code has changed since.</p>
    {/if}
  </header>
  {#if report}
    {#key `${exercise.id} ${checkedText}`}
      <!-- New results take the place of these, and would close a stepper that was opened from them. -->
      <div class="list stack" inert={view.isChecking}>
        <Concerns concerns={[...concernsForStudent(report.concerns), ...(report.warnings ?? [])]} {online} />
        {#if toDo.length === 0}
          <div class="callout good cluster">
            <strong>{exercise.title} is done.</strong>
            {#if next}
              {const part = $derived(mainExerciseOf(next, course.exercises))}
              {const isInView = $derived(part === next || part.id === mainExerciseOf(exercise, course.exercises).id)}
              <button class="button" onclick={() => call('code:chooseExercise', { exercise: next.id })}>
                Go to {isInView ? next.title : `${next.title}, practice for ${part.title}`}
                <ArrowRight />
              </button>
            {:else}
              <button class="button" onclick={onhandin}>Hand it in <ArrowRight /></button>
            {/if}
          </div>
        {/if}
        <CheckList {report} {course} {printed} {program} only={exercise.checks} opened={toDo.slice(0, 1)} {...links} />
        {#if printedAtLoad !== undefined}<PrintedText
            caption="The file printed as it loaded"
            text={printedAtLoad}
          />{/if}
        {#if others.length > 0}
          <h3 class="muted">The other exercises</h3>
          <CheckList {report} {course} {printed} {program} label="Other checks" only={others} opened={[]} {...links} />
        {/if}
        <Forgiven {report} />
      </div>
    {/key}
  {:else if !view.isChecking}
    <p class="muted">Press Check. It plays your game with its own clicks, and draws the first move that goes wrong.</p>
  {/if}
</section>

<style>
  section {
    height: 100%;
    gap: var(--space-2);
  }

  header,
  .callout {
    justify-content: space-between;
  }

  header {
    flex: none;
    row-gap: 0;
    min-height: 2.1rem;
  }

  header :is(p, button),
  .callout button {
    font-size: var(--text-sm);
  }

  h3 {
    margin-top: var(--space-4);
  }

  .list {
    gap: var(--space-2);
    min-height: 0;
    margin-right: calc(-1 * var(--space-3));
    padding-right: var(--space-3);
    overflow-y: auto;
  }

  .list[inert] {
    opacity: 0.4;
  }
</style>
