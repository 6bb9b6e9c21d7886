<script lang="ts">
  import { OUTPUT_NAMES, type OutputName } from '../../shared/grading/outputs';
  import { needsLook } from '../../shared/grading/student';
  import type { ClassView, ExportResult } from '../../shared/grading/view';
  import { messageOf } from '../../shared/input-error';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import AssignmentField from './AssignmentField.svelte';
  import { place } from './place.svelte';

  interface Props {
    open: ClassView;
    onclose: () => void;
  }

  const { open, onclose }: Props = $props();

  const USES: Record<OutputName, string> = {
    'canvas-gradebook.csv': 'In Canvas’s gradebook, choose Import.',
    'feedback.zip': 'On the assignment’s page, choose Re-Upload Submissions.',
    'results.csv': 'Every detail, for a spreadsheet.',
    'results.json': 'The same, for a script.',
  };

  let result: ExportResult | { kind: 'working' } | { kind: 'failed'; message: string } = $state.raw({
    kind: 'cancelled',
  });

  const waiting = $derived(
    open.students.filter(({ assessment, score }) => assessment.kind === 'waiting' && score === undefined).length,
  );
  const unseen = $derived(open.students.filter(needsLook).length);
  const warnings = $derived(
    [waiting > 0 && `Not checked yet, and so left out: ${counted(waiting, 'student')}.`, ...open.notices].filter(
      (warning) => warning !== false,
    ),
  );

  function showUnseen(): void {
    place.showStudents({ group: 'look' });
    onclose();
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
    <p class="callout good" role="status">Four files are now in {result.folder}</p>
    <dl>
      {#each OUTPUT_NAMES as name (name)}
        <dt><code>{name}</code></dt>
        <dd class="muted">{USES[name]}</dd>
      {/each}
    </dl>
  {:else}
    <p>
      The gradebook will hold <b>{open.importable} of {counted(open.students.length, 'student')}</b>.
      {#if open.importable < open.students.length}The others’ grades in Canvas stay as they are.{/if}
    </p>
    <AssignmentField {open} />
    {#if unseen > 0}
      <div class="callout warn unseen">
        <p>Still to look at: {counted(unseen, 'student')}.</p>
        <button class="button" onclick={showUnseen}>Show them</button>
      </div>
    {/if}
    {#each warnings as warning (warning)}<p class="callout warn">{warning}</p>{/each}
    {#if result.kind === 'would-replace'}
      <p class="callout bad" role="alert">{result.folder} already holds an export.</p>
    {:else if result.kind === 'failed'}
      <p class="callout bad" role="alert">{result.message}</p>
    {/if}
  {/if}
  {#snippet actions()}
    {#if result.kind !== 'written'}<button class="button" onclick={onclose}>Cancel</button>{/if}
    {#if result.kind === 'would-replace'}<button class="button" onclick={() => write(false)}>
        Another folder…
      </button>{/if}
    <!-- One button throughout, so that it keeps the focus. -->
    <button
      class="button primary"
      aria-disabled={result.kind === 'working'}
      onclick={() =>
        result.kind === 'written' ? onclose() : result.kind === 'working' || write(result.kind === 'would-replace')}
    >
      {result.kind === 'written' ? 'Done' : result.kind === 'would-replace' ? 'Replace it' : 'Choose a folder…'}
    </button>
  {/snippet}
</Dialog>

<style>
  .unseen {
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
