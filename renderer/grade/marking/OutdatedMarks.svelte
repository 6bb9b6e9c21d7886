<script lang="ts">
  import { outdatedMarks } from '../../../shared/grading/file-marks';
  import type { Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import type { WhichMark } from '../../../shared/ipc/marking';
  import { call } from '../../ipc.svelte';

  interface Props {
    open: ClassView;
    student: Student;
    /** Left out where no fix can be tried. */
    onfix?: () => unknown;
  }

  const { open, student, onfix }: Props = $props();
  const whose = $derived({ classId: open.id, key: student.key });
  const { fix, checkPoints, notes } = $derived(outdatedMarks(student));
  const titleOf = (id: string): string => open.checks.find((check) => check.id === id)?.title ?? id;
</script>

{#snippet item(words: string, which: WhichMark)}
  <li class="cluster">
    <p>{words}</p>
    {#if which.kind === 'fix'}
      {#if onfix}<button class="button" onclick={onfix}>Try it on this file…</button>{/if}
    {:else if student.hash || which.kind === 'note'}
      <button class="button" onclick={() => call('grade:moveMark', { ...whose, which })}>Count it</button>
    {/if}
    <button class="button" onclick={() => call('grade:removeMark', { ...whose, which })}>Remove</button>
  </li>
{/snippet}

<section class="card stack outdated" aria-label="Marks for another file">
  <h3>Made for another file, and not counted</h3>
  <ul class="bare-list stack">
    {#if fix}{@render item(`A fix, less ${fix.deduction}`, { kind: 'fix' })}{/if}
    {#each Object.entries(checkPoints) as [id, { points }] (id)}
      {@render item(`${titleOf(id)}: ${points}`, { kind: 'check', id })}
    {/each}
    {#each notes as { id, text, line, deduction } (id)}
      {@render item(`${line ? `Line ${line}: ` : ''}${text}${deduction ? ` (−${deduction})` : ''}`, {
        kind: 'note',
        id,
      })}
    {/each}
  </ul>
</section>

<style>
  section {
    border-color: var(--warn);
  }

  li {
    justify-content: end;
    font-size: var(--text-sm);
  }

  p {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
</style>
