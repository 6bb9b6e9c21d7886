<script lang="ts">
  import { type Answer, type Proposal, SIDES, type StudentChange } from '../../shared/grading/proposal';
  import type { ClassView } from '../../shared/grading/view';
  import { counted, grouped } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { shownName } from './table';

  /** What a change would do to the class, shown before it is made. */
  interface Props {
    proposal: Proposal;
    open: ClassView;
    hidden: boolean;
  }

  const { proposal, open, hidden }: Props = $props();

  const FIRST_ROWS = 200;

  let showsAll = $state(false);

  const { id, alternative, students: changes } = $derived(proposal);
  const classId = $derived(open.id);
  const students = $derived(new Map(open.students.map((student) => [student.key, student])));
  const outcome = $derived.by(() => {
    const unknown = changes.filter(({ to }) => to === 'unchecked').length;
    const known = changes.filter(({ from, to }) => from !== to).length - unknown;
    const sentences = [
      known > 0 && `${counted(known, 'score')} would change.`,
      unknown > 0 && `${counted(unknown, 'score')} will be known once the new work is checked.`,
    ];
    return sentences.filter(Boolean).join(' ') || 'No score would change.';
  });

  function nameOf(key: string, name = ''): string {
    const student = students.get(key);
    return student ? shownName(student, hidden) : hidden ? 'A new student' : name;
  }

  const riseOf = ({ from = -1, to = -1 }: StudentChange): number => (to === 'unchecked' ? 0 : to - from);
  const answer = (answer: Answer): Promise<void> => call('grade:answer', { classId, id, answer });
</script>

<Dialog title={proposal.what} width="48rem" onclose={() => answer('cancel')}>
  {#if alternative}
    <p class="callout">
      <b>Suggested: {alternative.isLikelier ? alternative.action : proposal.action}.</b>
      {alternative.reason}
    </p>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="changes stack" role="region" aria-label="Changes" tabindex="0">
    {#if alternative}<h3>If you choose “{proposal.action}”</h3>{/if}
    {#each proposal.notes as note, at (at)}<p>{note}</p>{/each}
    {#if proposal.conflicts.length > 0}
      <table aria-label="Conflicts">
        <thead>
          <tr>
            <th>Which to keep</th>{#each SIDES as side (side)}<th>{proposal.sides[side]}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each proposal.conflicts as conflict, at (at)}
            <tr>
              <th scope="row">
                {#if conflict.key}<bdi>{nameOf(conflict.key)}</bdi>:{/if}
                {conflict.about}
              </th>
              {#each SIDES as side (side)}
                <td class="value">
                  <label class="check">
                    <input
                      type="radio"
                      name="conflict {at}"
                      checked={conflict.chosen === side}
                      onchange={() => call('grade:choose', { classId, id, at, side })}
                    />
                    <span class="visually-hidden">{proposal.sides[side]}:</span>
                    {conflict[side]}
                  </label>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if proposal.settings.length > 0}
      <table aria-label="Settings">
        <thead><tr><th>Setting</th><th>Now</th><th>After</th></tr></thead>
        <tbody>
          {#each proposal.settings as { about, from, to }, at (at)}
            <tr><th scope="row">{about}</th><td>{from}</td><td><b>{to}</b></td></tr>
          {/each}
        </tbody>
      </table>
    {/if}
    <p role="status"><b>{outcome}</b> You can undo this afterwards.</p>
    {#if changes.length > 0}
      <table aria-label="Students">
        <thead>
          <tr><th>Student</th><th class="score">Now</th><th class="score">After</th><th>What else</th></tr>
        </thead>
        <tbody>
          {#each showsAll ? changes : changes.slice(0, FIRST_ROWS) as change, at (at)}
            <tr>
              <th scope="row"><bdi>{nameOf(change.key, change.name)}</bdi></th>
              <td class="score">{change.from ?? 'none'}</td>
              <td class={['score', { up: riseOf(change) > 0, down: riseOf(change) < 0 }]}>
                {change.to === 'unchecked' ? 'not checked yet' : (change.to ?? 'none')}
              </td>
              <td class="muted">
                {change.details.join(' ')}
                {#if change.comment && !hidden}Overall comment: “{change.comment}”{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if !showsAll && changes.length > FIRST_ROWS}
        <button class="button quiet" onclick={() => (showsAll = true)}>Show all {grouped(changes.length)}</button>
      {/if}
    {/if}
  </div>
  {#snippet actions()}
    <!-- svelte-ignore a11y_autofocus -->
    <button class="button" autofocus onclick={() => answer('cancel')}>Cancel</button>
    {#if alternative}
      <button class={['button', { primary: alternative.isLikelier }]} onclick={() => answer('alternative')}>
        {alternative.action}
      </button>
    {/if}
    <button class={['button', { primary: !alternative?.isLikelier }]} onclick={() => answer('apply')}>
      {proposal.action}
    </button>
  {/snippet}
</Dialog>

<style>
  .changes {
    position: relative;
    /* Room for the focus ring. */
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-y: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: middle;
    overflow-wrap: anywhere;
  }

  thead th {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  td.muted {
    width: 36%;
    font-size: var(--text-sm);
  }

  .value {
    width: 35%;
  }

  .score {
    text-align: end;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }

  .up,
  .down {
    font-weight: 700;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--bad);
  }
</style>
