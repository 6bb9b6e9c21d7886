<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { progressText } from '../../shared/grading/progress';
  import type { ClassView, GradeView } from '../../shared/grading/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { onCommands } from '../shell/commands';
  import Segmented from '../ui/Segmented.svelte';
  import ActivityBar from './ActivityBar.svelte';
  import CheckingAgain from './CheckingAgain.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import FeedbackDialog from './FeedbackDialog.svelte';
  import FilesTab from './FilesTab.svelte';
  import { place, type Tab } from './place.svelte';
  import ProposalDialog from './ProposalDialog.svelte';
  import SetupTab from './SetupTab.svelte';
  import StudentPage from './StudentPage.svelte';
  import StudentsTab from './StudentsTab.svelte';
  import SummaryTab from './SummaryTab.svelte';
  import UndoButtons from './UndoButtons.svelte';

  interface Props {
    view: GradeView;
    open: ClassView;
  }

  const { view, open }: Props = $props();

  const TABS: { value: Tab; label: string }[] = [
    { value: 'students', label: 'Students' },
    { value: 'summary', label: 'Summary' },
    { value: 'files', label: 'Not graded' },
    { value: 'setup', label: 'Rubric and set-up' },
  ];

  let exporting = $state(false);
  let returning = $state(false);

  const classId = $derived(open.id);
  const hidden = $derived(view.hideNames);
  const student = $derived(open.students.find(({ key }) => key === place.reading?.key));

  $effect(() => onCommands({ save: () => (exporting = true) }));
</script>

<div class="class">
  <header>
    <Segmented label="Pages of the class" options={TABS} value={place.tab} onchange={(tab) => place.show(tab)} />
    <h1 class={{ 'visually-hidden': view.classes.length > 1 }} title={open.title}><bdi>{open.title}</bdi></h1>
    {#if view.classes.length > 1}
      <select
        aria-label="Class"
        value={classId}
        onchange={(event) => call('grade:open', { classId: event.currentTarget.value })}
      >
        {#each view.classes as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    {/if}
    <UndoButtons {open} {hidden} />
    <button
      class="button"
      aria-label="Hide names"
      title="Hide names"
      aria-pressed={hidden}
      onclick={() => call('grade:hideNames', { hidden: !hidden })}
    >
      <EyeOff /> <span class="spare">Hide names</span>
    </button>
    {#if open.hasFolders}<button class="button" onclick={() => (returning = true)}> Return feedback… </button>{/if}
    <button class={['button', { primary: open.checking.kind === 'done' }]} onclick={() => (exporting = true)}>
      <Download /> Export…
    </button>
  </header>

  {#if view.reading}
    <ActivityBar text="Reading {view.reading}…" />
  {:else if open.checking.kind === 'running'}
    {const { progress } = $derived(open.checking)}
    <ActivityBar text={progressText(progress)} share={progress.done / progress.total} />
  {:else if open.checking.kind === 'stopped'}
    <div class="callout warn stopped">
      <p>{counted(open.checking.left, 'file')} still to be checked. {open.checking.problem}</p>
      <button class="button primary" onclick={() => call('grade:resume', { classId })}>Resume</button>
    </div>
  {:else if open.overwritten > 0}
    <div class="callout warn stopped">
      <p>
        Two machines have each changed {counted(open.overwritten, 'mark or setting', 'marks or settings')} in this class.
      </p>
      <button class="button primary" onclick={() => call('grade:proposeOverwritten', { classId })}>Choose…</button>
    </div>
  {:else if open.again && !student}
    <CheckingAgain course={view.course.title} again={open.again} {classId} />
  {/if}
  {#if open.comparing && !student && open.checking.kind !== 'running'}
    <p class="callout">Still comparing the files with each other. More students may come under “To look at”.</p>
  {/if}

  <div class="page">
    <!-- Whatever a page has loaded, printed or been typed goes when the names do. -->
    {#key hidden}
      {#if student}
        <StudentPage course={view.course} {open} {student} {hidden} />
      {:else if place.tab === 'students'}
        <StudentsTab {open} {hidden} />
      {:else if place.tab === 'summary'}
        <SummaryTab course={view.course} {open} {hidden} />
      {:else if place.tab === 'files'}
        <FilesTab {open} {hidden} />
      {:else}
        <SetupTab {open} />
      {/if}
    {/key}
  </div>
</div>

{#if open.proposal}
  {#key open.proposal.id}<ProposalDialog proposal={open.proposal} {open} {hidden} />{/key}
{:else if exporting}
  <ExportDialog {open} onclose={() => (exporting = false)} />
{:else if returning}
  <FeedbackDialog {open} onclose={() => (returning = false)} />
{/if}

<style>
  .class {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  header,
  .stopped {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  /* Only the class's name gives way. */
  header > :global(:not(h1, select)) {
    flex: none;
  }

  h1,
  select {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: var(--text-lg);
  }

  select {
    max-width: 24rem;
    font-weight: 600;
  }

  /* The class's name needs the room. */
  @media (width < 75rem) {
    .spare {
      display: none;
    }

    header {
      --segment-padding: 0.4em;
      gap: var(--space-2);
    }

    h1 {
      font-size: var(--text-md);
    }
  }

  .page {
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  @container style(--small: true) {
    header,
    .stopped {
      flex-wrap: wrap;
      gap: var(--space-2);
    }

    h1,
    select {
      flex: 1 1 8rem;
    }

    /* The tabs take a line of their own. */
    header > :global(:first-child) {
      width: 100%;
    }
  }
</style>
