<script lang="ts">
  import { MISTAKES } from '../../../shared/checks/mistakes';
  import { roundPoints } from '../../../shared/course/scoring';
  import { pointsFor, type Verdicts } from '../../../shared/grading/score-steps';
  import type { Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import { call } from '../../ipc.svelte';
  import StatusIcon from '../../report/StatusIcon.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    open: ClassView;
    student: Student;
    hash: string;
    found: Verdicts;
  }

  const { open, student, hash, found }: Props = $props();
  const whose = $derived({ classId: open.id, key: student.key });

  function give(id: string, points: number | undefined): Promise<void> {
    return points === undefined
      ? call('grade:removeMark', { ...whose, which: { kind: 'check', id } })
      : call('grade:checkPoints', { ...whose, hash, id, points });
  }
</script>

<ul class="bare-list" aria-label="Points of each check">
  {#each open.checks as check (check.id)}
    {const { id, title } = $derived(check)}
    {const { given, own } = $derived(pointsFor(check, found, student))}
    {const { status, mistake } = $derived((found.fixed ?? found.verdicts)[id])}
    <li>
      <StatusIcon {status} />
      <span>{title}</span>
      <NumberField
        label="Points for {title}"
        value={own ?? given}
        isDerived={own === undefined}
        most={check.points}
        placeholder={String(given)}
        onvalue={(points) => give(id, roundPoints(points))}
        onclear={() => give(id, undefined)}
      />
      <span class="muted">of {check.points}</span>
      {#if own !== undefined}
        <div class="cluster">
          <button class="button quiet" onclick={() => give(id, undefined)}>Go back to {given}</button>
          {#if mistake}
            <button
              class="button quiet"
              title={MISTAKES[mistake].title}
              onclick={() => call('grade:pointsForMistake', { classId: open.id, mistake, id, points: own })}
            >
              Apply to everyone with this mistake…
            </button>
          {/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto 1fr auto auto;
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: subgrid;
    align-items: center;
  }

  div {
    grid-column: 1 / -1;
    justify-content: end;
    gap: 0;
    --ink: var(--accent);
  }
</style>
