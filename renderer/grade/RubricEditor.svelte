<script lang="ts">
  import { MOST_POINTS } from '../../shared/course/points';
  import { extraPoints, roundPoints } from '../../shared/course/scoring';
  import type { Rubric } from '../../shared/grading/rubric';
  import type { ClassView } from '../../shared/grading/view';
  import { call } from '../ipc.svelte';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    open: ClassView;
  }

  const { open }: Props = $props();

  const { id: classId, checks } = $derived(open);
  const lines = $derived([
    ...checks.map((check) => ({ ...check, kind: check.extra ? 'extra' : '' })),
    ...open.handMarked.map((line) => ({ ...line, kind: 'by hand' })),
  ]);
  const { unit, amount } = $derived(open.rubric.latePenalty);

  const change = (part: Partial<Rubric>): Promise<void> => call('grade:rubric', { classId, ...part });

  function setUnit(next: string): Promise<void> {
    return change({
      latePenalty: next === 'percent' ? { unit: next, amount: Math.min(amount, 100) } : { unit: 'points', amount },
    });
  }
</script>

<section class="card stack">
  <div class="row">
    <h2>Rubric</h2>
    <p><b>{open.outOf} points</b>, and up to {extraPoints(checks)} extra</p>
  </div>
  <div class="checks">
    {#each lines as { id, title, points, kind } (id)}
      <label class="row">
        <span>
          {title}
          {#if kind}<span class="muted">({kind})</span>{/if}
        </span>
        <NumberField
          label={title}
          value={points}
          most={MOST_POINTS}
          onvalue={(next) => change({ points: { [id]: roundPoints(next) } })}
        />
      </label>
    {/each}
  </div>
  <div class="row late">
    <span>Late penalty</span>
    <NumberField
      label="Late penalty"
      value={amount}
      most={unit === 'percent' ? 100 : MOST_POINTS}
      unit={unit === 'percent' ? '%' : undefined}
      onvalue={(next) => change({ latePenalty: { unit, amount: roundPoints(next) } })}
    />
    <select aria-label="Unit of the late penalty" value={unit} onchange={(event) => setUnit(event.currentTarget.value)}>
      <option value="percent">% of the score</option>
      <option value="points">points</option>
    </select>
  </div>
  <div class="cluster">
    <button class="button" onclick={() => call('grade:saveRubric', { classId })}>Save as a file…</button>
    <button class="button" onclick={() => call('grade:openRubric', { classId })}>Open a rubric…</button>
    <button class="button quiet" onclick={() => call('grade:useDefaultRubric', { classId })}>Use the default</button>
  </div>
</section>

<style>
  .checks {
    display: grid;
    gap: var(--space-2);
  }

  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .row > :first-child {
    margin-right: auto;
  }

  .late {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  select {
    min-height: 2em;
    padding-block: 0;
  }
</style>
