<script lang="ts">
  import { type ScoreStep, signed, totalOf } from '../../../shared/grading/score-steps';

  const { steps, total = 'Score' }: { steps: ScoreStep[]; total?: string } = $props();
</script>

<table class="ruled-table" aria-label="How the score adds up">
  <tbody>
    {#each steps as step, at (at)}
      <tr><th scope="row">{step.what}</th><td>{signed(step, at).replace('-', '−')}</td></tr>
    {/each}
    <tr class="total"><th scope="row">{total}</th><td>{totalOf(steps)}</td></tr>
  </tbody>
</table>

<style>
  table {
    font-size: var(--text-sm);
  }

  th {
    overflow-wrap: anywhere;
  }

  td {
    text-align: end;
    white-space: nowrap;
  }

  .total > * {
    color: var(--ink);
    font-weight: 700;
  }
</style>
