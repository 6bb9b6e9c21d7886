<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { concernsForStudent } from '../../shared/checks/student-concerns';
  import { nameIn } from '../../shared/classroom/name-line';
  import type { CodeView } from '../../shared/ipc/code';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Concerns from '../report/Concerns.svelte';
  import Forgiven from '../report/Forgiven.svelte';
  import HandInSteps from '../report/HandInSteps.svelte';
  import StatusIcon from '../report/StatusIcon.svelte';
  import { shell } from '../shell/shell.svelte';
  import { announce } from '../ui/announce';
  import { readOut } from '../ui/read-out';
  import ClassHandIn from './ClassHandIn.svelte';

  const { view, isReportFresh, onclose }: { view: CodeView; isReportFresh: boolean; onclose: () => void } = $props();

  let savedAs: string | undefined = $state();
  let typedName = $state('');
  let isHandedIn = $state(false);
  let isTypingNames = $state(false);
  let isClassOnOffer = $state(false);
  const className = $derived(shell.state.classroom.joined);
  const offersClass = $derived(isClassOnOffer && !className);
  const report = $derived(isReportFresh ? view.checked?.report : undefined);
  const concerns = $derived(concernsForStudent(report?.concerns ?? []));
  const lacksName = $derived(!nameIn(view.text));
  const site = $derived(view.course.handIn.site.trim());

  /** Joining a class from here brings its course, which takes the report away. */
  const edition = $derived(view.edition);
  $effect(() => {
    void edition;
    untrack(() => void (report ?? call('code:check')));
  });

  onMount(() => void (className ?? call('classroom:isOnOffer').then((is) => (isClassOnOffer = is))));

  $effect(() => {
    if (!report) return;
    const passed = view.course.checks.filter(({ id }) => report.checks[id].status === 'pass');
    announce(`${passed.length} of ${counted(view.course.checks.length, 'check')} passed`);
  });

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (lacksName && typedName.trim()) {
      await call('code:fillName', { name: typedName });
      void call('code:check');
    }
    savedAs = (await call('code:save', { handingIn: true })) ?? savedAs;
  }

  async function handIn(): Promise<void> {
    isHandedIn = true;
    await call('code:handIn').catch(closeAndTell);
  }

  /** Notices show behind a dialog. */
  function closeAndTell(error: unknown): never {
    onclose();
    throw error;
  }
</script>

<Dialog title="Hand in {view.course.fileName}" width="38rem" {onclose}>
  {#if report}
    <Concerns concerns={[...concerns, ...(report.warnings ?? [])]} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls if the course has many checks) -->
    <ul aria-label="Checks" tabindex="0">
      {#each view.course.checks as { id, title, extra } (id)}
        <li>
          <StatusIcon status={report.checks[id].status} />
          <span>
            {title}
            {#if extra}<span class="muted">(extra)</span>{/if}
          </span>
        </li>
      {/each}
      {#each view.course.handMarked as { id, title } (id)}
        <li class="muted">{title} (marked by your teacher)</li>
      {/each}
    </ul>
    <!-- The notes would say much of a concern again, and push Save out of sight. -->
    {#if concerns.length === 0}<Forgiven {report} />{/if}
  {:else}
    <p class="waiting muted" role="status">{view.isChecking ? 'Checking…' : 'The checks did not run.'}</p>
  {/if}
  {#if className}
    <ClassHandIn course={view.course} onrename={() => (isHandedIn = false)} ontyping={(is) => (isTypingNames = is)} />
  {:else}
    {#if offersClass}
      <p class="callout warn" role="status" {@attach readOut}>
        <strong>You have not joined your class.</strong> Join it to hand in to your teacher from here. The steps below are
        for handing in without it.
      </p>
    {/if}
    {#if lacksName}
      <form onsubmit={save}>
        <label class="field">
          Your name is not in the file yet. Type it here, and Save adds it.
          <input dir="auto" placeholder="Your full name" bind:value={typedName} />
        </label>
      </form>
    {/if}
    <HandInSteps course={view.course} />
  {/if}
  {#if savedAs}<p class="callout good" role="status">
      Saved as {savedAs}. {#if !className}Now {site ? `upload it to ${site}` : 'hand it in'}.{/if}
    </p>{/if}
  {#snippet actions()}
    <button class={['button', { primary: !savedAs && !className && !offersClass }]} onclick={save}>
      Save {view.course.fileName}
    </button>
    {#if className && !isHandedIn}
      <button class="button primary" disabled={isTypingNames} onclick={handIn}>Hand in to my teacher</button>
    {:else if offersClass}
      <button class="button primary" onclick={() => call('classroom:takeOffer').catch(closeAndTell)}>
        Join my class…
      </button>
    {:else if savedAs || isHandedIn}
      <button
        class="button primary"
        disabled={isTypingNames}
        onclick={onclose}
        {@attach (button) => void (isHandedIn && button.focus())}
      >
        Done
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ul,
  .waiting {
    display: grid;
    min-height: 8.5rem;
    margin: 0;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  ul {
    overflow-y: auto;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: var(--space-1) var(--space-3);
  }

  .waiting {
    place-content: center;
  }

  ul li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
