<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { minutesText } from '../../../shared/classroom/status';
  import type { TableRow } from '../../../shared/classroom/table';
  import type { CourseView } from '../../../shared/course/course';
  import { call } from '../../ipc.svelte';
  import CheckMarks from './CheckMarks.svelte';

  interface Props {
    rows: TableRow[];
    course: CourseView;
    onopen: (id: string) => void;
  }

  const { rows, course, onopen }: Props = $props();

  const HANDED_IN = { own: 'Yes', changed: 'Changed since', 'by-partner': 'By partner' };
  /** From this long, the time is picked out. */
  const LONG_MS = 5 * 60_000;

  /** The rows keep their places under a pointer that is moving, so that a click lands on the student it was meant for. */
  const HOLD_MS = 2000;
  let held: string[] | undefined = $state.raw();
  let release: ReturnType<typeof setTimeout> | undefined;

  const shown = $derived.by(() => {
    if (!held) return rows;
    const places = new Map(held.map((id, at) => [id, at]));
    return rows.toSorted((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size));
  });

  function hold(): void {
    held ??= rows.map(({ id }) => id);
    clearTimeout(release);
    release = setTimeout(() => (held = undefined), HOLD_MS);
  }
</script>

<div class="card">
  <table class="ruled-table" aria-label="Students">
    <thead>
      <tr>
        <th class="name">Student</th>
        <th class="exercise">Exercise</th>
        <th class="checks">Checks</th>
        <th>Mistake</th>
        <th class="for">For</th>
        <th class="hand">Hand</th>
        <th class="in">Handed in</th>
        <th class="tick">Tick</th>
      </tr>
    </thead>
    <tbody onpointermove={hold}>
      {#each shown as { id, name, isNameShared, isHere, progress, stuck, hand, handedIn, isTicked } (id)}
        {const exercise = $derived(course.exercises.find(({ id }) => id === progress?.exercise)?.title)}
        <tr class={{ muted: !isHere, raised: hand }}>
          <th scope="row">
            <button onclick={() => onopen(id)}><bdi>{name}</bdi></button>
            {#if isNameShared}<small>Two profiles have this name</small>{/if}
          </th>
          <td class="clipped" title={exercise}>{exercise}</td>
          <td>
            {#if progress}<CheckMarks checks={course.checks} statuses={progress.checks} />{/if}
          </td>
          {#if isHere}
            <td class="mistake">{stuck?.title}</td>
            <td class={{ long: stuck && stuck.forMs >= LONG_MS }}>{stuck && minutesText(stuck.forMs)}</td>
          {:else}
            <td class="mistake" colspan="2"><i>Not here</i>{stuck ? `, last: ${stuck.title}` : ''}</td>
          {/if}
          <td>
            {#if hand}<b class="inline"><Hand />{hand.place}</b>{/if}
          </td>
          <td class={handedIn === 'changed' ? 'changed' : { handedIn }}>{handedIn ? HANDED_IN[handedIn] : 'No'}</td>
          <td>
            <input
              type="checkbox"
              aria-label="Tick {name}"
              checked={isTicked}
              onchange={({ currentTarget }) => call('classroom:tick', { id, isTicked: currentTarget.checked })}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    padding: 0;
    overflow: auto;
    scroll-padding-top: 2.5rem;
  }

  table {
    min-width: 42rem;
    table-layout: fixed;
  }

  thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: var(--space-2);
    background: var(--surface);
    box-shadow: 0 1px var(--line);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  :is(th, td) {
    vertical-align: middle;
  }

  tr > :first-child {
    padding-left: var(--space-3);
  }

  .name {
    width: 21%;
  }

  .exercise {
    width: 11%;
  }

  .checks {
    width: 7.2rem;
  }

  .mistake {
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .for {
    width: 3.9rem;
  }

  .hand {
    width: 3.2rem;
  }

  .in {
    width: 5.3rem;
  }

  .tick {
    width: 2.7rem;
  }

  button {
    display: block;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    min-height: 1.5rem;
    font-weight: 650;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
    outline-offset: 0;
  }

  tr:not(.muted) button {
    color: var(--ink);
  }

  button:hover {
    text-decoration: underline;
  }

  small {
    display: block;
    color: var(--warn);
    line-height: 1.1;
  }

  .raised {
    background: var(--accent-soft);
  }

  b {
    gap: 0.15em;
    color: var(--accent);
  }

  .long {
    color: var(--bad);
    font-weight: 700;
  }

  .handedIn {
    color: var(--good);
    font-weight: 650;
    white-space: nowrap;
  }

  .changed {
    color: var(--warn);
    font-weight: 650;
    line-height: 1.15;
  }

  input {
    display: block;
    width: 1.25em;
    height: 1.25em;
  }

  @media (width < 75rem) {
    table {
      font-size: var(--text-sm);
    }

    .exercise {
      width: 4.8rem;
    }

    .for {
      width: 3.4rem;
    }

    .hand {
      width: 2.8rem;
    }

    .in {
      width: 4.9rem;
    }
  }
</style>
