<script lang="ts">
  import type { CheckingAgain, ClassView } from '../../shared/grading/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { place } from './place.svelte';
  import { shownName } from './table';

  interface Props {
    /** The title of the class's own. */
    course: string;
    again: CheckingAgain;
    open: ClassView;
    hidden: boolean;
  }

  const { course, again, open, hidden }: Props = $props();

  const inForce = $derived(shell.state.course.title);
  const because = $derived({
    checker: 'Another version of Lights On checked this class.',
    course:
      course === inForce
        ? 'The course’s checks or points have changed since this class was checked.'
        : `This class is graded by “${course}”, and the course is now “${inForce}”.`,
  });

  let isShowing = $state(false);
  let hasJustAccepted = $state(false);

  const classId = $derived(open.id);
  const changes = $derived(again.kind === 'ready' ? again.changes : []);
  const students = $derived(new Map(open.students.map((student) => [student.key, student])));
  const outcome = $derived.by(() => {
    const scores = changes.filter(({ from, to }) => from !== to).length;
    return scores === 0 ? 'No score would change.' : `${counted(scores, 'score')} would change.`;
  });

  async function accept(): Promise<void> {
    await call('grade:useNewChecks', { classId, use: true });
    isShowing = false;
    hasJustAccepted = true;
  }
</script>

{#if again.kind === 'offered'}
  <div class="callout bar">
    <p>{because[again.because]} Its scores stay as they are unless you accept new ones.</p>
    <button class="button" onclick={() => call('grade:checkAgain', { classId })}>Check again</button>
  </div>
{:else if again.kind === 'ready'}
  <div class="callout bar">
    <p role="status">The class has been checked again. {outcome}</p>
    <button class="button primary" onclick={() => (isShowing = true)}>See the changes…</button>
  </div>
{:else if hasJustAccepted || place.tab === 'setup'}
  <div class="callout bar">
    <p role="status">The scores are those of the new check.</p>
    <button class="button" onclick={() => call('grade:useNewChecks', { classId, use: false })}>
      Go back to the earlier scores
    </button>
  </div>
{/if}

{#if isShowing && again.kind === 'ready'}
  <Dialog title="What checking again changes" width="46rem" onclose={() => (isShowing = false)}>
    <p>{outcome} Scores that you typed, and your comments, are kept. You can go back afterwards.</p>
    {#if changes.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="changes" role="region" aria-label="Changes" tabindex="0">
        <table>
          <thead>
            <tr><th>Student</th><th class="score">Now</th><th class="score">New</th><th>New to look at</th></tr>
          </thead>
          <tbody>
            {#each changes as { key, from, to, newConcerns } (key)}
              {const student = $derived(students.get(key))}
              <tr>
                <th scope="row"><bdi>{student && shownName(student, hidden)}</bdi></th>
                <td class="score">{from ?? 'none'}</td>
                <td class={['score', { up: (to ?? -1) > (from ?? -1), down: (to ?? -1) < (from ?? -1) }]}>
                  {to ?? 'none'}
                </td>
                <td class="muted">{hidden && newConcerns.length > 0 ? 'Yes' : newConcerns.join(' ')}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
    {#snippet actions()}
      <button class="button" onclick={() => (isShowing = false)}>Keep the scores as they are</button>
      <button class="button primary" onclick={accept}>Use the new scores</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .bar button {
    flex: none;
  }

  .changes {
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: baseline;
    overflow-wrap: break-word;
  }

  td.muted {
    width: 55%;
    font-size: var(--text-sm);
  }

  .score {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }

  .up,
  .down {
    font-weight: 700;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
