<script lang="ts">
  import { CHECK_NAMES, CHECK_TITLES, type CheckName } from '../../shared/checks/names';
  import { EXTRA_CHECKS } from '../../shared/checks/points';
  import { DEFAULT_RUBRIC, MOST_POINTS, outOf, pointsFor, type Rubric } from '../../shared/grading/rubric';
  import { call } from '../ipc.svelte';
  import PointsInput from './PointsInput.svelte';

  interface Props {
    classId: string;
    saved: Rubric;
  }

  const { classId, saved }: Props = $props();

  /** Runs ahead of what is saved, so that two quick changes build on each other. */
  let rubric = $derived(saved);

  const { unit, amount } = $derived(rubric.latePenalty);

  function change(part: Partial<Rubric>): Promise<void> {
    rubric = { ...rubric, ...part };
    return call('grade:set', { classId, rubric });
  }

  const setPoints = (check: CheckName, points = 0): Promise<void> =>
    change({ points: { ...rubric.points, [check]: points } });

  function setUnit(next: string): Promise<void> {
    return change({
      latePenalty: next === 'percent' ? { unit: next, amount: Math.min(amount, 100) } : { unit: 'points', amount },
    });
  }
</script>

<section class="card stack">
  <div class="row">
    <h2>Rubric</h2>
    <p><b>{outOf(rubric)} points</b>, and up to {pointsFor(EXTRA_CHECKS, rubric)} extra</p>
  </div>
  <div class="checks">
    {#each CHECK_NAMES as check (check)}
      <label class="row">
        <span>
          {CHECK_TITLES[check]}
          {#if EXTRA_CHECKS.includes(check)}<span class="muted">(extra)</span>{/if}
        </span>
        <PointsInput
          label={CHECK_TITLES[check]}
          value={rubric.points[check]}
          most={MOST_POINTS}
          onvalue={(points) => setPoints(check, points)}
        />
      </label>
    {/each}
  </div>
  <div class="row late">
    <span>Late penalty</span>
    <PointsInput
      label="Late penalty"
      value={amount}
      most={unit === 'percent' ? 100 : MOST_POINTS}
      onvalue={(next = 0) => change({ latePenalty: { unit, amount: next } })}
    />
    <select aria-label="Unit of the late penalty" value={unit} onchange={(event) => setUnit(event.currentTarget.value)}>
      <option value="percent">% of the score</option>
      <option value="points">points</option>
    </select>
  </div>
  <div class="cluster">
    <button class="button" onclick={() => call('grade:saveRubric', { classId })}>Save as a file…</button>
    <button class="button" onclick={() => call('grade:openRubric', { classId })}>Open a rubric…</button>
    <button class="button quiet" onclick={() => change(DEFAULT_RUBRIC)}>Use the default</button>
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
