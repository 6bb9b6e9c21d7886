<script lang="ts">
  import type { Matrix } from '../../shared/why/scene';

  interface Props {
    matrix: Matrix;
  }

  const { matrix }: Props = $props();

  /** Each role has a sign as well as a colour. */
  const SIGNS = { pivot: '▶', target: '+', changed: '✓', impossible: '!' };
</script>

<div>
  <table aria-label="The equations" style:--size={matrix.columns.length}>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Equation</span></th>
        {#each matrix.columns as name, column (name)}
          <th scope="col" class={{ current: column === matrix.column }}>{name}</th>
        {/each}
        <th scope="col" class="side">=</th>
      </tr>
    </thead>
    <tbody>
      {#each matrix.rows as { entries, role }, row (row)}
        <tr class={role}>
          <th scope="row"><i aria-hidden="true">{role && SIGNS[role]}</i>{row + 1}</th>
          {#each entries as entry, column (column)}
            <td class={{ one: entry, current: column === matrix.column, side: column === entries.length - 1 }}>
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
    display: grid;
    place-content: center;
  }

  table {
    --entry: min(3.6rem, 100cqw / (var(--size) + 3), 100cqh / (var(--size) + 1.5));
    border-collapse: collapse;
    font: calc(var(--entry) * 0.58) / 1 var(--mono);
    text-align: center;
  }

  th,
  td {
    width: var(--entry);
    height: var(--entry);
    padding: 0;
    color: var(--muted);
    font-weight: 300;
    transition: background-color 150ms;
  }

  thead th {
    color: var(--accent);
    font-weight: 700;
  }

  th[scope='row'] {
    width: calc(var(--entry) * 1.8);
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

  .side {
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
