<script lang="ts">
  import { pressesName } from '../../../shared/machines/formula';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { grouped } from '../../../shared/text/plural';
  import { call, follow } from '../../ipc.svelte';
  import Fractions from './Fractions.svelte';
  import FreeButtons from './FreeButtons.svelte';

  /** Part 2 in three moves: write the equations, solve them, and see why fractions do not settle it. */
  interface Props {
    game: MachineGameView;
  }

  const { game }: Props = $props();

  $effect(() => void call('machines:explain', 'counters'));
  const explanations = follow('machines:explanations');

  const explanation = $derived(explanations.view?.counters);
  const { machine } = $derived(game);
  const answer = $derived(game.answers.counters);
  const sums = $derived(
    machine.targets.map((_, counter) =>
      machine.buttons.flatMap((wires, button) => (wires.includes(counter) ? [pressesName(button)] : [])).join(' + '),
    ),
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (each card scrolls, so the keyboard must reach it) -->
<div class="tab wide-panes">
  <section class="card stack" aria-label="The equations" tabindex="0">
    <h2>1. Write equations</h2>
    <p>
      For the counters, let <code>b0</code> be the presses of button 0, and so on. A counter adds up the buttons wired to
      it.
    </p>
    <table class="ruled-table">
      <tbody>
        {#each sums as sum, counter (counter)}
          <tr>
            <th scope="row"><span class="visually-hidden">Counter</span> {counter}:</th>
            <td class="sum">{sum || '0'}</td>
            <td class="value">= {grouped(machine.targets[counter])}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>

  <section class="card stack" aria-label="The free buttons" tabindex="0">
    <h2>2. Choose the free buttons</h2>
    {#if explanation?.kind === 'solved'}
      <FreeButtons form={explanation.form} best={answer?.kind === 'fewest' ? answer.presses : undefined} />
    {:else if explanation}
      <p class="callout warn">
        Elimination ends in an equation such as 0 = 1. Nothing solves these, not even fractions.
      </p>
    {/if}
  </section>

  <section class="card stack" aria-label="Fractions" tabindex="0">
    <h2>3. Would fractions do?</h2>
    {#if explanation?.kind === 'solved' && explanation.fractional}
      <Fractions {machine} {answer} {...explanation.fractional} />
    {:else if explanation?.kind === 'solved'}
      <p class="callout warn">No. Whatever the free buttons are, some button is pressed a negative number of times.</p>
    {:else if explanation}
      <p class="muted">With no solution at all, there is nothing to compare.</p>
    {/if}
  </section>
</div>

<style>
  .tab {
    grid-column: 1 / -1;
    align-content: start;
    font-size: max(1rem, min(1.25vw, 2.2vh));
    display: grid;
    grid-template: minmax(0, auto) / minmax(0, 1.1fr) minmax(0, 1.2fr) minmax(0, 1fr);
    gap: var(--space-4);
  }

  section {
    position: relative;
    overflow: auto;
  }

  h2 {
    font-size: 1.1875em;
  }

  /* The three cards share one style of table. */
  .tab :global {
    table {
      font-size: max(var(--text-sm), 1em - 2px);
    }

    tfoot :is(th, td) {
      border-top: 2px solid var(--line-strong);
      color: var(--ink);
      font-weight: 750;
    }

    .sum {
      width: 100%;
    }

    .value {
      text-align: right;
      white-space: nowrap;
    }

    .flawed {
      color: var(--bad);
      font-weight: 750;
    }
  }
</style>
