<script lang="ts">
  import { LIMITS } from '../../../shared/limits';
  import type { SolvedForm } from '../../../shared/machines/explanations';
  import { formulaText, pressesName, valueOf } from '../../../shared/machines/formula';
  import { type Fraction, fractionText, isWhole } from '../../../shared/machines/fraction';
  import { counted } from '../../../shared/text/plural';

  /** The solved equations, with the free buttons for the student to choose. */
  interface Props {
    form: SolvedForm;
    /** The presses of a shortest solution. */
    best?: readonly number[];
  }

  const { form, best }: Props = $props();

  /** By button. A field that is empty or was never touched counts as 0. */
  const typed: (number | null | undefined)[] = $state([]);

  const free = $derived(
    form.free.map((button) => Math.max(0, Math.min(LIMITS.machineTarget, Math.floor(typed[button] ?? 0)))),
  );
  const values = $derived(form.buttons.map((formula) => valueOf(formula, form, free)));
  const total = $derived(valueOf(form.total, form, free));
  const isFlawed = (value: Fraction): boolean => value.numerator < 0n || !isWhole(value);
  const flawed = $derived(values.findIndex(isFlawed));

  /** A formula with no free button in it would only repeat its value. */
  function working(formula: SolvedForm['total']): string {
    const text = formulaText(formula, form);
    return text === fractionText(valueOf(formula, form, free)) ? '' : `= ${text}`;
  }
</script>

<p>
  {#if form.free.length === 0}
    Elimination leaves no button free, so the equations have just this one solution.
  {:else}
    Elimination leaves {counted(form.free.length, 'button')} free. Choose {form.free.length === 1 ? 'its' : 'their'} presses,
    and the rest follow.
  {/if}
</p>
{#if form.free.length > 0}
  <div class="cluster">
    {#each form.free as button, index (button)}
      <label class="inline">
        <code>{pressesName(button)}</code>
        <input
          type="number"
          min="0"
          max={LIMITS.machineTarget}
          bind:value={() => (typed[button] === null ? null : free[index]), (value) => (typed[button] = value)}
        />
      </label>
    {/each}
    {#if best}
      <button
        type="button"
        class="button"
        onclick={() => form.free.forEach((button) => (typed[button] = best[button]))}
      >
        Show the best
      </button>
    {/if}
  </div>
{/if}
<p role="status" class={['callout', flawed < 0 ? 'good' : 'warn']}>
  {#if flawed < 0}
    That works, in {fractionText(total)} {fractionText(total) === '1' ? 'press' : 'presses'}.
  {:else}
    Button {flawed} cannot be pressed {fractionText(values[flawed])} times.
    {#if form.free.length > 0}Try another choice.{/if}
  {/if}
</p>
<table class="ruled-table">
  <tbody>
    {#each form.buttons as formula, button (button)}
      {#if !form.free.includes(button)}
        <tr>
          <th scope="row">{pressesName(button)}</th>
          <td class="sum">{working(formula)}</td>
          <td class={['value', { flawed: isFlawed(values[button]) }]}>= {fractionText(values[button])}</td>
        </tr>
      {/if}
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">all</th>
      <td class="sum">{working(form.total)}</td>
      <td class="value">= {fractionText(total)}</td>
    </tr>
  </tfoot>
</table>

<style>
  input {
    min-width: 3.6rem;
    field-sizing: content;
  }
</style>
