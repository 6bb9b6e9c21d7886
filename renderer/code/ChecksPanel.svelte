<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { EXERCISE_CHECKS, EXERCISE_NAMES } from '../../shared/checks/exercises';
  import { CHECK_NAMES } from '../../shared/checks/names';
  import type { CodeView } from '../../shared/ipc/code';
  import { MISTAKE_STEPS } from '../../shared/lesson/mistake-steps';
  import { TASKS } from '../../shared/python/tasks';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import CheckList from '../report/CheckList.svelte';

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
  const exercise = $derived(view.exercise);
  const unpassed = $derived(EXERCISE_CHECKS[exercise].filter((name) => report?.checks[name].status !== 'pass'));
  const passes = $derived(CHECK_NAMES.filter((name) => report?.checks[name].status === 'pass').length);
  const next = $derived(
    EXERCISE_NAMES.find((name) => EXERCISE_CHECKS[name].some((check) => report?.checks[check].status !== 'pass')),
  );
  const firstFailure = $derived(CHECK_NAMES.filter((name) => report?.checks[name].status === 'fail').slice(0, 1));

  function scrollToOpened(panel: HTMLElement): void {
    if (checkedText !== undefined && unpassed.length > 0)
      panel.querySelector('details[open]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="card stack" aria-label="Results" aria-busy={view.isChecking}>
  <header class="cluster">
    <h2 aria-live="polite">
      {view.isChecking ? 'Checking…' : report ? `${passes} of ${CHECK_NAMES.length} checks pass` : 'Not checked yet'}
    </h2>
    {#if view.isChecking}
      <button class="button" onclick={() => call('code:cancelCheck')}>Cancel</button>
    {:else if report && !isReportFresh}
      <p class="muted">The code has changed since.</p>
    {/if}
  </header>
  {#if report}
    {#if unpassed.length === 0}
      <div class="callout good cluster">
        <strong>{TASKS[exercise].title} is done.</strong>
        {#if next}
          <button class="button" onclick={() => call('code:chooseExercise', { exercise: next })}>
            Go to {TASKS[next].title}
            <ArrowRight />
          </button>
        {:else}
          <button class="button" onclick={onhandin}>Hand it in <ArrowRight /></button>
        {/if}
      </div>
    {/if}
    <div class="list" {@attach scrollToOpened}>
      {#key checkedText}
        <CheckList
          {report}
          opened={unpassed.length > 0 ? unpassed.slice(0, 1) : firstFailure}
          {online}
          onlesson={(mistake) => shell.go({ screen: 'lesson', place: MISTAKE_STEPS[mistake] })}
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
    min-height: 0;
    margin-right: calc(-1 * var(--space-3));
    padding-right: var(--space-3);
    overflow-y: auto;
  }
</style>
