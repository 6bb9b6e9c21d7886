<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Student } from '../../shared/grading/student';
  import type { ClassView } from '../../shared/grading/view';
  import StatusIcon from '../report/StatusIcon.svelte';
  import { place } from './place.svelte';
  import { namesakeDetails, shortSections, shownName, type SortKey } from './table';
  import Tags from './Tags.svelte';

  interface Props {
    open: ClassView;
    rows: Student[];
    hidden: boolean;
  }

  const { open, rows, hidden }: Props = $props();

  /** A class may have thousands, so rows are added as the teacher scrolls towards them. */
  const ROWS_AT_A_TIME = 100;
  const returnTo = place.lastKey;
  let scrolledRows = $state(ROWS_AT_A_TIME);

  const drawn = $derived(rows.slice(0, scrolledRows + rows.findIndex(({ key }) => key === returnTo) + 1));
  const sections = $derived(shortSections(open.students.map(({ section }) => section)));
  const details = $derived(namesakeDetails(open.students, hidden));
  const hasSections = $derived(sections.size > 1);

  function drawMore({ currentTarget: box }: UIEvent & { currentTarget: HTMLElement }): void {
    if (box.scrollTop + 3 * box.clientHeight > box.scrollHeight && drawn.length < rows.length)
      scrolledRows += ROWS_AT_A_TIME;
  }

  function openStudent(key: string): void {
    place.openStudent(
      key,
      rows.map((row) => row.key),
    );
  }

  function takeFocusBack(table: HTMLElement): void {
    table.querySelector<HTMLElement>('.returned button')?.focus();
  }
</script>

{#snippet heading(by: SortKey, label: string, kind: string, title?: string)}
  {const sorted = $derived(place.sort.by === by)}
  <th scope="col" class={kind} aria-sort={sorted ? (place.sort.descending ? 'descending' : 'ascending') : undefined}>
    <button {title} onclick={() => (place.sort = { by, descending: sorted && !place.sort.descending })}>
      {label}
      {#if sorted && place.sort.descending}<ArrowDown />{:else if sorted}<ArrowUp />{/if}
    </button>
  </th>
{/snippet}

<div class="card" onscroll={drawMore}>
  <table aria-label="Students" style:--checks={open.checks.length} {@attach takeFocusBack}>
    <thead>
      <tr>
        {@render heading('name', 'Student', 'name')}
        {#if hasSections}{@render heading('section', 'Section', 'section')}{/if}
        {@render heading('notes', 'Notes', 'notes')}
        {#each open.checks as { id, label, title } (id)}
          {@render heading(`check:${id}`, label, 'verdict', title)}
        {/each}
        {@render heading('score', `Score of ${open.outOf}`, 'score')}
      </tr>
    </thead>
    <tbody>
      {#each drawn as student (student.key)}
        {const { key, assessment, score } = $derived(student)}
        {const saysWhy = $derived(['look', 'alike'].includes(place.filter.group))}
        <tr class={{ returned: key === returnTo, explained: saysWhy }}>
          <th scope="row" class="name">
            <button onclick={() => openStudent(key)}><bdi>{shownName(student, hidden)}</bdi></button>
            {#if details.get(key)}<div class="detail muted">{details.get(key)}</div>{/if}
          </th>
          {#if hasSections}<td class="section muted">{sections.get(student.section)}</td>{/if}
          <td><Tags {student} /></td>
          {#if assessment.kind === 'checked'}
            {#each open.checks as { id } (id)}
              {const { status } = $derived(assessment.verdicts[id])}
              <td class={['verdict', status]}><StatusIcon {status} /></td>
            {/each}
          {:else}
            <td colspan={open.checks.length} class="why muted">
              {assessment.kind === 'set-aside'
                ? assessment.reason
                : assessment.kind === 'absent'
                  ? 'Nothing handed in.'
                  : 'Waiting to be checked…'}
            </td>
          {/if}
          <td class="score">
            {#if score === undefined}<span class="muted none">none</span>{:else}{score}{/if}
          </td>
        </tr>
        {#if saysWhy}
          <tr class="reasons">
            <td colspan={open.checks.length + (hasSections ? 4 : 3)}>{student.concerns.join(' ')}</td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  {#if rows.length === 0}<p class="muted">No student fits. Choose All, or clear the search.</p>{/if}
</div>

<style>
  .card {
    flex: 0 1 auto;
    padding: 0;
    overflow: auto;
    scroll-padding-top: 4rem;
  }

  /* With many checks of a teacher's own, it scrolls and does not crush the names. */
  table {
    --check-width: max(5.7vw, 3.6rem);
    width: 100%;
    min-width: calc(var(--checks) * var(--check-width) + max(40vw, 25rem));
    border-spacing: 0;
    table-layout: fixed;
  }

  th,
  td {
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  tbody tr:last-child > * {
    border-bottom: 0;
  }

  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-sm);
    line-height: 1.15;
    vertical-align: bottom;
  }

  thead th[aria-sort] {
    color: var(--ink);
  }

  button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
  }

  button :global(.lucide) {
    vertical-align: -0.2em;
  }

  tbody tr {
    position: relative;
    background: var(--surface);
  }

  tbody tr:is(:hover, :focus-within) {
    background: var(--sunken);
  }

  /* The name's button covers its whole row. */
  tbody button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .name {
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }

  .section,
  .why {
    overflow-wrap: anywhere;
    font-size: var(--text-sm);
  }

  .section {
    width: 5.4rem;
  }

  .notes {
    width: max(14.5vw, 9rem);
  }

  .verdict {
    width: var(--check-width);
    overflow-wrap: anywhere;
    padding-inline: 0;
    text-align: center;
  }

  /* Two short words would fill a narrow column and run into the next heading, so each takes a line. */
  @media (width < 1200px) {
    .verdict button {
      width: min-content;
      max-width: 100%;
      overflow-wrap: break-word;
    }
  }

  td.verdict {
    line-height: 0;
  }

  .fail {
    background: var(--bad-soft);
  }

  .score {
    position: sticky;
    right: 0;
    width: 4.6rem;
    padding-right: var(--space-4);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: end;
  }

  td.score {
    background: inherit;
    /* The name's button lies under it. */
    pointer-events: none;
  }

  .explained > * {
    border-bottom: 0;
  }

  .reasons td {
    padding: 0 var(--space-4) var(--space-2);
    background: var(--surface);
    color: var(--warn);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .detail,
  .none {
    font-size: var(--text-sm);
    font-weight: 400;
  }

  p {
    padding: var(--space-5);
    text-align: center;
  }

  @container style(--small: true) {
    /* It scrolls by itself, so that its headings stay and more rows are drawn. */
    .card {
      max-height: var(--pane-height);
    }
  }
</style>
