<script lang="ts">
  import type { ClassView } from '../../shared/grading/view';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { place } from './place.svelte';
  import { shownName } from './table';

  interface Props {
    open: ClassView;
    hidden: boolean;
  }

  const { open, hidden }: Props = $props();

  /** Those who still have no score come first. */
  const unused = $derived(
    open.students
      .toSorted(
        (a, b) =>
          Number(a.score !== undefined) - Number(b.score !== undefined) ||
          (hidden ? a.alias.localeCompare(b.alias) : 0),
      )
      .flatMap((student) => student.files.filter(({ use }) => use !== 'graded').map((file) => ({ student, ...file }))),
  );
  const order = $derived([...new Set(unused.map(({ student }) => student.key))]);
  const count = $derived(unused.length + open.strays.length);
</script>

<div class="stack">
  <p class="muted">
    {#if count === 0}
      Every file that was handed in is graded. Any that could not be would be listed here, with its reason.
    {:else}
      {counted(count, 'file')} not graded. None counts as a zero: a student with no score is left out of the gradebook.
    {/if}
  </p>
  {#if count > 0}
    <div class="card">
      <table aria-label="Files not graded">
        <thead>
          <tr><th>Student</th><th>File</th><th>Why</th><th>Student’s score</th></tr>
        </thead>
        <tbody>
          {#each unused as { student, path, name, reason }, at (at)}
            <tr>
              <td>
                <button onclick={() => place.openStudent(student.key, order)}>
                  <bdi>{shownName(student, hidden)}</bdi>
                </button>
              </td>
              <td><code title={hidden ? undefined : path}>{name}</code></td>
              <td>{reason}</td>
              <td class={{ muted: student.score === undefined }}>{student.score ?? 'none'}</td>
            </tr>
          {/each}
          {#each open.strays as { path, reason, key }, at (at)}
            <tr>
              <td class="muted">Nobody</td>
              <td><code>{path}</code></td>
              <td colspan="2">
                {reason}
                {#if key}
                  <button onclick={() => call('grade:setAside', { classId: open.id, key, isSetAside: false })}>
                    Put back…
                  </button>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</div>

<style>
  .card {
    padding: 0 var(--space-2);
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th:nth-child(3) {
    width: 42%;
  }

  th:last-child {
    width: 8rem;
  }

  th {
    color: var(--muted);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  th,
  td {
    padding: var(--space-2);
    text-align: start;
  }

  td {
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 700;
    text-align: start;
  }
</style>
