<script lang="ts">
  import type { EliminationStep } from '../../../shared/machines/explanations';

  interface Props {
    step: EliminationStep;
  }

  const { step }: Props = $props();

  const buttons = $derived(step.rows[0].length - 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  role="group"
  aria-label="The equations"
  tabindex="0"
  style:--columns={buttons + 3.5}
  style:--rows={step.rows.length + 1}
>
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Row</span></th>
        {#each { length: buttons }, button}<th scope="col">{button}</th>{/each}
        <th scope="col" class="goal">goal</th>
      </tr>
    </thead>
    <tbody>
      {#each step.rows as entries, row (row)}
        <tr class={{ changed: step.changed.includes(row), used: step.pivot?.row === row }}>
          <th scope="row">{row}</th>
          {#each entries as entry, column (column)}
            <td
              class={{
                one: entry === '1',
                goal: column === buttons,
                pivot: step.pivot?.row === row && step.pivot.button === column,
              }}
            >
              {entry}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: size;
    position: relative;
    flex: 1;
    display: grid;
    min-height: 5rem;
    overflow: auto;
  }

  table {
    --side: clamp(1.05rem, min(100cqw / var(--columns), 97cqh / var(--rows)), 2.6rem);
    margin: auto;
    border-collapse: collapse;
    font: calc(var(--side) * 0.58) / 1 var(--mono);
    text-align: center;
  }

  td,
  th {
    min-width: var(--side);
    height: var(--side);
    padding: 0;
    color: var(--muted);
    font-weight: 300;
  }

  th {
    color: var(--accent);
    font-size: 0.85em;
    font-weight: 600;
  }

  .one {
    color: var(--ink);
    font-weight: 800;
  }

  .goal {
    min-width: calc(2 * var(--side));
    border-left: 1px solid var(--line-strong);
  }

  .changed td {
    background: var(--warn-soft);
  }

  .used td {
    background: var(--accent-soft);
  }

  .used .pivot {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
