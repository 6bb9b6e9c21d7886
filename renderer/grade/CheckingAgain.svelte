<script lang="ts">
  import type { CheckingAgain } from '../../shared/grading/view';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';

  interface Props {
    /** The title of the class's own. */
    course: string;
    again: CheckingAgain;
    classId: string;
  }

  const { course, again, classId }: Props = $props();

  const inForce = $derived(shell.state.course.title);
  const because = $derived({
    checker: 'Another version of Lights On checked this class.',
    course:
      course === inForce
        ? 'The course’s checks or points have changed since this class was checked.'
        : `This class is graded by “${course}”, and the course is now “${inForce}”.`,
  });
</script>

<div class="callout bar">
  {#if again.kind === 'offered'}
    <p>{because[again.because]} Its scores stay as they are unless you accept new ones.</p>
    <button class="button" onclick={() => call('grade:checkAgain', { classId })}>Check again</button>
  {:else}
    <p role="status">The class has been checked again. Its scores are still the old ones.</p>
    <button class="button primary" onclick={() => call('grade:proposeNewChecks', { classId })}>See the changes…</button>
  {/if}
</div>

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
</style>
