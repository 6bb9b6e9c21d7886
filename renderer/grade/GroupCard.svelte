<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Student } from '../../shared/grading/student';
  import type { ClassView } from '../../shared/grading/view';
  import { call } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { place } from './place.svelte';

  /** A group's members or, for somebody who may be in a group, the choice of which. */
  interface Props {
    open: ClassView;
    student: Student;
  }

  const { open, student }: Props = $props();

  const UNKNOWN = 'unknown';
  const groups = $derived(open.students.filter(({ members }) => members?.length));
  const setGroup = (key: string, group?: string): Promise<void> =>
    call('grade:mark', { classId: open.id, key, marks: { group } });

  async function choose(group: string): Promise<void> {
    const { key } = student;
    // A member has no page of their own.
    if (groups.some((each) => each.key === group)) {
      place.openStudent(group, place.reading?.order.filter((each) => each !== key) ?? [group]);
    }
    await setGroup(key, group === UNKNOWN ? undefined : group);
  }
</script>

{#if student.members?.length}
  <section class="card" aria-label="Members">
    <p class="muted">The score and the feedback go to</p>
    <ul>
      {#each student.members as { id, name, placedBy } (id)}
        <li>
          <bdi>{name}</bdi>
          {#if placedBy}<IconButton
              label="Take {name} out of this group"
              icon={X}
              onclick={() => setGroup(placedBy)}
            />{/if}
        </li>
      {/each}
    </ul>
  </section>
{:else if student.mayBeInGroup}
  <label class="card field">
    Which group is this student in?
    <select value={student.marks.group === '' ? '' : UNKNOWN} onchange={(event) => choose(event.currentTarget.value)}>
      <option value={UNKNOWN}>Not known</option>
      <option value="">None: they handed in nothing</option>
      {#each groups as { key, name, members } (key)}<option value={key}>{name}, with {members?.[0].name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  ul {
    margin: var(--space-1) 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
