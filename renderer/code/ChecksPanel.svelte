<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { CheckStatus } from '../../shared/checks/report';
  import { allChecks, resultIn, unpassed } from '../../shared/course/scoring';
  import type { CodeView } from '../../shared/ipc/code';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import CheckList from '../report/CheckList.svelte';
  import Concerns from '../report/Concerns.svelte';

  interface Props {
    view: CodeView;
    /** Whether the report is about the code as it is now. */
    isReportFresh: boolean;
    online: (line: number) => unknown;
    onhandin: () => unknown;
  }

  const { view, isReportFresh, online, onhandin }: Props = $props();

  const report = $derived(view.checked?.report);
  const checkedText = $derived(view.checked?.text);
  const { course, exercise } = $derived(view);
  const toDo = $derived(unpassed(exercise, report));
  const next = $derived(course.exercises.find((each) => unpassed(each, report).length > 0));
  const ids = $derived(allChecks(course).map(({ id }) => id));
  const idsWith = (status: CheckStatus): string[] =>
    ids.filter((id) => report && resultIn(report, id).status === status);

  function scrollToOpened(panel: HTMLElement): void {
    if (checkedText === undefined || toDo.length === 0 || report?.concerns.length) panel.scrollTo(0, 0);
    else panel.querySelector('details[open]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="card stack" aria-label="Results" aria-busy={view.isChecking}>
  <header class="cluster">
    <h2 aria-live="polite">
      {view.isChecking
        ? 'Checking…'
        : report
          ? `${idsWith('pass').length} of ${ids.length} checks pass`
          : 'Not checked yet'}
    </h2>
    {#if view.isChecking}
      <button class="button" onclick={() => call('code:cancelCheck')}>Cancel</button>
    {:else if report && !isReportFresh}
      <p class="muted">The code has changed since.</p>
    {/if}
  </header>
  {#if report}
    <div class="list stack" {@attach scrollToOpened}>
      <Concerns concerns={report.concerns} {online} />
      {#if toDo.length === 0}
        <div class="callout good cluster">
          <strong>{exercise.title} is done.</strong>
          {#if next}
            <button class="button" onclick={() => call('code:chooseExercise', { exercise: next.id })}>
              Go to {next.title}
              <ArrowRight />
            </button>
          {:else}
            <button class="button" onclick={onhandin}>Hand it in <ArrowRight /></button>
          {/if}
        </div>
      {/if}
      {#key checkedText}
        <CheckList
          {report}
          {course}
          program={{ source: checkedText ?? '' }}
          opened={[...toDo, ...idsWith('fail')].slice(0, 1)}
          {online}
          onlesson={(place) => shell.go({ screen: 'lesson', place })}
        />
      {/key}
    </div>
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
    min-height: 2.1rem;
  }

  header :is(p, button),
  .callout button {
    font-size: var(--text-sm);
  }

  .list {
    gap: var(--space-2);
    min-height: 0;
    margin-right: calc(-1 * var(--space-3));
    padding-right: var(--space-3);
    overflow-y: auto;
  }
</style>
