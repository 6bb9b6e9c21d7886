<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { MachinePart } from '../../../shared/machines/machine';
  import { grouped } from '../../../shared/text/plural';
  import Pattern from '../Pattern.svelte';

  /** One light or counter, beside its goal. */
  interface Props {
    part: MachinePart;
    index: number;
    reading: number;
    goal: number;
  }

  const { part, index, reading, goal }: Props = $props();

  const over = $derived(part === 'counters' && reading > goal);
</script>

<li class={['inline', { met: reading === goal, over }]}>
  <span class="index"><span class="visually-hidden">{part === 'lights' ? 'Light' : 'Counter'}</span> {index}</span>
  {#if part === 'lights'}
    <span class="goal">
      <span aria-hidden="true"><Pattern pattern={goal ? '#' : '.'} /></span>
      {goal ? 'on' : 'off'}
    </span>
  {:else}
    <span class="count" style:--filled="{reading >= goal ? 100 : (100 * reading) / goal}%">
      <b>{grouped(reading)}</b> of {grouped(goal)}
    </span>
  {/if}
  <span class="state">
    {#if reading === goal}<Check /><span class="visually-hidden">met</span>{:else if over}over{/if}
  </span>
</li>

<style>
  li {
    --tone: var(--accent);
    position: relative;
    gap: 0.55em;
    height: var(--pitch);
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }

  .met {
    --tone: var(--good);
  }

  .over {
    --tone: var(--bad);
    color: var(--bad);
  }

  .index {
    min-width: 2ch;
    color: var(--muted);
    font-family: var(--mono);
    text-align: right;
  }

  .goal,
  .count {
    flex: 1;
  }

  .count {
    padding-bottom: 0.25em;
    background: linear-gradient(to right, var(--tone) var(--filled), var(--tile) 0) bottom / 100% 0.22em no-repeat;
    line-height: 1.2;
  }

  .state {
    display: flex;
    width: 2.1em;
    color: var(--tone);
    font-weight: 700;
  }
</style>
