<script lang="ts">
  import { useOf } from '../../shared/grading/outputs';
  import { needsLook } from '../../shared/grading/student';
  import type { ClassView, ExportResult } from '../../shared/grading/view';
  import { messageOf } from '../../shared/input-error';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import AssignmentField from './AssignmentField.svelte';
  import ClassFolders from './ClassFolders.svelte';
  import { place } from './place.svelte';

  interface Props {
    open: ClassView;
    onclose: () => void;
  }

  const { open, onclose }: Props = $props();

  /** The site never had a class folder's files, so it has no upload to match the feedback with. */
  const OWN_COPY = 'It is your copy. Students get theirs when you press Return feedback.';

  let result: ExportResult | { kind: 'working' } | { kind: 'failed'; message: string } = $state.raw({
    kind: 'cancelled',
  });

  const { site, files, importable, students, column } = $derived(open.destination);
  const lacksWorksheet = $derived(site === 'moodle' && column === undefined);
  const waiting = $derived(
    open.students.filter(({ assessment, score }) => assessment.kind === 'waiting' && score === undefined).length,
  );
  const unseen = $derived(open.students.filter(needsLook).length);
  const warnings = $derived(
    [waiting > 0 && `Not checked yet, and so left out: ${counted(waiting, 'student')}.`, ...open.notices].filter(
      (warning) => warning !== false,
    ),
  );

  /** Enter must not write over what may be another class's export. */
  const advisesReplacing = $derived.by(() => result.kind === 'would-replace' && result.others === 0);
  const folderChoice = (replaces: boolean): string => (replaces ? 'Replace it' : 'Another folder…');

  function showUnseen(): void {
    place.showStudents({ group: 'look' });
    onclose();
  }

  /** What the worksheet changes is shown in a dialog of its own. */
  function addWorksheet(): Promise<void> {
    const classId = open.id;
    onclose();
    return call('grade:chooseGradebook', { classId });
  }

  async function write(replace: boolean): Promise<void> {
    result = { kind: 'working' };
    result = await call('grade:export', { classId: open.id, replace }).catch((error: unknown) => ({
      kind: 'failed' as const,
      message: messageOf(error),
    }));
  }
</script>

<Dialog title="Export grades and feedback" width="38rem" {onclose}>
  {#if result.kind === 'written'}
    <p class="callout good" role="status">These files are now in {result.folder}</p>
    {#if open.hasFolders}<ClassFolders classId={open.id} />{/if}
    {#if result.gaps.length > 0}
      <div class="callout warn stack" role="alert">
        {#each result.gaps as gap (gap)}<p>{gap}</p>{/each}
        <p>Every score is there. To mend the rest, drop the class’s zip and export again.</p>
      </div>
    {/if}
    <dl>
      {#each files as name (name)}
        <dt><code>{name}</code></dt>
        <dd class="muted">{name === 'feedback.zip' && open.hasFolders ? OWN_COPY : useOf(name, site)}</dd>
      {/each}
    </dl>
  {:else}
    {#if lacksWorksheet}
      <div class="beside">
        <p>Without Moodle’s worksheet, this writes only the feedback and the results.</p>
        <button class="button" onclick={addWorksheet}>Add the worksheet…</button>
      </div>
    {:else}
      <p>
        {#if site === 'moodle'}Under <bdi>“{column}”</bdi>, Moodle’s worksheet{:else}The gradebook{/if} will hold
        <b>{importable} of {counted(students, 'student')}</b>.
        {#if importable < students}The others’ grades in {site === 'moodle' ? 'Moodle' : 'Canvas'} stay as they are.{/if}
      </p>
    {/if}
    <AssignmentField {open} />
    {#if unseen > 0}
      <div class="callout warn beside">
        <p>Still to look at: {counted(unseen, 'student')}.</p>
        <button class="button" onclick={showUnseen}>Show them</button>
      </div>
    {/if}
    {#each warnings as warning (warning)}<p class="callout warn">{warning}</p>{/each}
    {#if open.hasFolders}<ClassFolders classId={open.id} />{/if}
    {#if result.kind === 'would-replace'}
      <p class="callout bad" role="alert">
        {result.folder} already holds an export: {result.names.join(', ')}.
        {#if result.others > 0}It has the grades of {counted(result.others, 'student')} not in this class.{/if}
      </p>
    {:else if result.kind === 'failed'}
      <p class="callout bad" role="alert">{result.message}</p>
    {/if}
  {/if}
  {#snippet actions()}
    {#if result.kind !== 'written'}<button class="button" onclick={onclose}>Cancel</button>{/if}
    {#if result.kind === 'would-replace'}
      <button class="button" onclick={() => write(!advisesReplacing)}>{folderChoice(!advisesReplacing)}</button>
    {/if}
    <!-- One button throughout, so that it keeps the focus. -->
    <button
      class="button primary"
      aria-disabled={result.kind === 'working'}
      onclick={() => (result.kind === 'written' ? onclose() : result.kind === 'working' || write(advisesReplacing))}
    >
      {result.kind === 'written'
        ? 'Done'
        : result.kind === 'would-replace'
          ? folderChoice(advisesReplacing)
          : 'Choose a folder…'}
    </button>
  {/snippet}
</Dialog>

<style>
  .beside button {
    flex: none;
  }

  .beside {
    gap: var(--space-3);
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-4);
    margin: 0;
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 0;
  }
</style>
