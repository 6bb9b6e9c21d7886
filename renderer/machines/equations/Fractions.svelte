<script lang="ts">
  import type { MachineAnswer } from '../../../shared/machines/answer';
  import { pressesName } from '../../../shared/machines/formula';
  import { type Fraction, fractionText, isWhole, rounded } from '../../../shared/machines/fraction';
  import { type Machine, readingsAfter, sumOf } from '../../../shared/machines/machine';
  import { counted, grouped } from '../../../shared/text/plural';

  /** The best fractional solution, beside its rounding and the best whole one. */
  interface Props {
    machine: Machine;
    presses: Fraction[];
    total: Fraction;
    answer?: MachineAnswer;
  }

  const { machine, presses, total, answer }: Props = $props();

  const alreadyWhole = $derived(presses.every(isWhole));
  const nearest = $derived(presses.map(rounded));
  const readings = $derived(readingsAfter(machine, 'counters', nearest));
  const missed = $derived(readings.findIndex((reading, counter) => reading !== machine.targets[counter]));
  const best = $derived(answer?.kind === 'fewest' && !alreadyWhole ? answer : undefined);
</script>

{#if alreadyWhole}
  <p>The best answer with fractions allowed is quick to find, and nothing can beat it.</p>
  <p class="callout good">Here it happens to be whole, so the fewest is {fractionText(total)}.</p>
  <p class="muted">That is luck. Choose the machine “No half presses” to see it fail.</p>
{:else}
  <p>
    With fractions the best total is {fractionText(total)}, so nothing takes fewer.
    {#if missed >= 0}
      But rounding it leaves counter {missed} at {grouped(readings[missed])}, not {grouped(machine.targets[missed])}.
    {:else}
      Rounding it meets the targets here, but only by luck.
    {/if}
  </p>
  {#if best}
    <p class="callout good">Searching the whole numbers proves that it takes {counted(best.count, 'press')}.</p>
  {:else if answer?.kind === 'unreachable'}
    <p class="callout warn">In whole presses there is no solution at all.</p>
  {/if}
{/if}
<table class="ruled-table">
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Button</span></th>
      <th scope="col" class="value">Fractions</th>
      {#if !alreadyWhole}<th scope="col" class="value">Rounded</th>{/if}
      {#if best}<th scope="col" class="value">Whole</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each presses as times, button (button)}
      <tr>
        <th scope="row">{pressesName(button)}</th>
        <td class={['value', { flawed: !isWhole(times) }]}>{fractionText(times)}</td>
        {#if !alreadyWhole}<td class="value">{nearest[button]}</td>{/if}
        {#if best}<td class="value">{best.presses[button]}</td>{/if}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">all</th>
      <td class="value">{fractionText(total)}</td>
      {#if !alreadyWhole}<td class={['value', { flawed: missed >= 0 }]}>
          {missed >= 0 ? 'misses' : sumOf(nearest)}
        </td>{/if}
      {#if best}<td class="value">{best.count}</td>{/if}
    </tr>
  </tfoot>
</table>
