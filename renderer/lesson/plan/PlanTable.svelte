<script lang="ts">
  import { CLASS_LENGTHS, type ClassLength } from '../../../shared/course/course';
  import type { Plan } from '../../../shared/course/plan';
  import { counted } from '../../../shared/text/plural';
  import Segmented from '../../ui/Segmented.svelte';

  /** The length of a class, and the steps that it has time for. */
  interface Props {
    length: ClassLength | undefined;
    plan: Plan;
    onlength: (length: ClassLength | undefined) => unknown;
  }

  const { length, plan, onlength }: Props = $props();

  const NUMBER_KEYS = 10;
  const LENGTHS = [
    ...CLASS_LENGTHS.map((value) => ({ value, label: `${value} minutes` })),
    { value: 'all' as const, label: 'Every step' },
  ];

  const steps = $derived(plan.chapters.flatMap((chapter) => chapter.steps));
  const taken = $derived(steps.filter(({ isTaken }) => isTaken).length);
  const spare = $derived(Math.floor((length ?? 0) - plan.minutes));

  function clock(minutes: number): string {
    const seconds = Math.round(minutes * 60);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
</script>

<div class="cluster top">
  <Segmented
    label="Length of the class"
    options={LENGTHS}
    value={length ?? 'all'}
    onchange={(next) => onlength(next === 'all' ? undefined : next)}
  />
  <p role="status">
    <b>{taken} of {counted(steps.length, 'step')}</b>, in {counted(Math.ceil(plan.minutes), 'minute')}
  </p>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls in a small window) -->
<div class="scroll" role="region" aria-label="Plan" tabindex="0">
  <table class="ruled-table">
    <thead><tr><th>Until</th><th>Key</th><th>Part</th><th>Steps</th></tr></thead>
    <tbody>
      {#each plan.chapters as { name, until, steps }, key (key)}
        {const titles = (isTaken: boolean): string =>
          steps.flatMap((step) => (step.isTaken === isTaken ? step.title : [])).join(' · ')}
        <tr>
          <td>{titles(true) && clock(until)}</td>
          <td>
            {#if titles(true) && key < NUMBER_KEYS}<kbd>{key}</kbd>{/if}
          </td>
          <td class="name">{name}</td>
          <td class="steps">
            <p>{titles(true)}</p>
            {#if titles(false)}<p class="muted"><b>Left out:</b> {titles(false)}</p>{/if}
          </td>
        </tr>
      {/each}
      {#if spare > 0}
        <tr>
          <td>{length}:00</td><td></td><td class="name">Lab time</td><td>
            {counted(spare, 'minute')} for questions and for writing code
          </td>
        </tr>
      {/if}
    </tbody>
  </table>
</div>

<style>
  .top {
    justify-content: space-between;
  }

  .scroll {
    min-height: 0;
    overflow-y: auto;
  }

  :is(th, td) {
    padding: var(--space-2);
  }

  .name {
    width: 8em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .steps {
    overflow-wrap: anywhere;
  }

  .steps .muted {
    font-size: var(--text-sm);
  }
</style>
