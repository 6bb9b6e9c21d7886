<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MISTAKES } from '../../shared/checks/mistakes';
  import type { ClassView } from '../../shared/grading/view';
  import { grouped } from '../../shared/text/plural';
  import StatusIcon from '../report/StatusIcon.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import ClassMarking from './marking/ClassMarking.svelte';
  import { STATUS_WORDS, STATUSES } from './status-words';
  import { place } from './place.svelte';
  import StudentTable from './StudentTable.svelte';
  import { type Group, GROUPS, rowsOf } from './table';

  interface Props {
    open: ClassView;
    hidden: boolean;
  }

  const { open, hidden }: Props = $props();

  const rows = $derived(rowsOf(open.students, place.filter, place.sort, hidden));
  const groups = $derived(
    (Object.keys(GROUPS) as Group[])
      .map((value) => ({ value, count: open.students.filter(GROUPS[value].holds).length }))
      .filter(({ value, count }) => count > 0 || value === place.filter.group)
      .map(({ value, count }) => ({ value, label: `${GROUPS[value].label} (${grouped(count)})` })),
  );
</script>

<div class="stack">
  <div class="cluster">
    <Segmented
      label="Show"
      options={groups}
      value={place.filter.group}
      onchange={(group) => (place.filter.group = group)}
    />
    {#if place.filter.mistake}
      <button class="button" onclick={() => (place.filter.mistake = undefined)}>
        Only: {MISTAKES[place.filter.mistake].title}
        <X /><span class="visually-hidden">Show everyone</span>
      </button>
    {/if}
    <input type="search" aria-label="Find a student" placeholder="Find a student" bind:value={place.filter.search} />
  </div>
  <StudentTable {open} {rows} {hidden} />
  <div class="cluster foot">
    <ClassMarking {open} {rows} {hidden} />
    <!-- For the eye only: each icon in the table says its own word. -->
    <p class="cluster muted" aria-hidden="true">
      {#each STATUSES as status (status)}<StatusIcon {status} /><span>{STATUS_WORDS[status]}</span>{/each}
    </p>
  </div>
</div>

<style>
  input {
    width: 14rem;
    margin-left: auto;
  }

  .foot {
    margin-block: calc(-1 * var(--space-1));
  }

  p {
    gap: var(--space-1);
    font-size: var(--text-sm);
  }

  span {
    margin-right: var(--space-3);
  }
</style>
