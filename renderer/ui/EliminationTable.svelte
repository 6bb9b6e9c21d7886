<script lang="ts">
  import type { EquationTable, RowRole } from '../../shared/lights/equation-table';

  /** It fills the room that its parent gives it, and scrolls if its entries would be too small to read. */
  interface Props {
    table: EquationTable;
  }

  const { table }: Props = $props();

  /** Each role has a sign as well as a colour. */
  const SIGNS: Record<RowRole, string> = { pivot: '▶', target: '+', changed: '✓', impossible: '!' };

  const { headings, rows } = $derived(table);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div role="group" aria-label="The equations" tabindex="0">
  <table aria-label="The equations" style:--columns={headings.length} style:--rows={rows.length}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Equation</span></th>
        {#each headings as heading, column (column)}
          <th scope="col" class={{ current: column === table.column }}>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, entries, role } (name)}
        <tr class={role}>
          <th scope="row"><i aria-hidden="true">{role && SIGNS[role]}</i>{name}</th>
          {#each entries as entry, column (column)}
            <td class={{ one: entry === '1', current: column === table.column }}>{entry}</td>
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
    --entry: clamp(0.95rem, min(100cqw / (var(--columns) + 2.6), 100cqh / (var(--rows) + 1.5)), 3.6rem);
    margin: auto;
    border-collapse: collapse;
    font: calc(var(--entry) * 0.58) / 1 var(--mono);
    text-align: center;
  }

  th,
  td {
    min-width: var(--entry);
    height: var(--entry);
    padding: 0;
    color: var(--muted);
    font-weight: 300;
  }

  thead th {
    color: var(--accent);
    font-size: 0.85em;
    font-weight: 700;
  }

  th[scope='row'] {
    min-width: calc(var(--entry) * 1.8);
    padding-right: 0.5em;
    border-right: 2px solid var(--line-strong);
    font-size: max(0.8em, 0.7rem);
    text-align: right;
    white-space: nowrap;
  }

  i {
    float: left;
    padding-left: 0.2em;
    color: var(--ink);
    font-style: normal;
    font-weight: 800;
  }

  .one {
    color: var(--ink);
    font-weight: 800;
  }

  tr > :last-child {
    padding-inline: 0.2em;
    border-left: 2px solid var(--line-strong);
  }

  .current {
    box-shadow:
      inset 1px 0 var(--accent),
      inset -1px 0 var(--accent);
  }

  .pivot {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
    background: var(--accent-soft);
  }

  .target {
    background: var(--warn-soft);
  }

  .changed {
    background: var(--good-soft);
  }

  .impossible {
    outline: 2px solid var(--bad);
    background: var(--bad-soft);
  }
</style>
