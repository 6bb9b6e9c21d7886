<script lang="ts">
  import type { ClassView } from '../../shared/grading/view';
  import { call } from '../ipc.svelte';
  import TitleInput from './TitleInput.svelte';

  interface Props {
    open: ClassView;
  }

  const { open }: Props = $props();

  const headings = $derived(open.gradebook?.headings ?? []);
  const set = (assignment: string): Promise<void> => call('grade:set', { classId: open.id, assignment });
</script>

{#if open.destination.site === 'moodle'}
  <!-- A worksheet belongs to one assignment, so there is nothing to choose. -->
{:else if headings.length > 0}
  <label class="field">
    Assignment in Canvas
    <select value={open.assignment} onchange={(event) => set(event.currentTarget.value)}>
      {#if !headings.includes(open.assignment)}<option value={open.assignment}>
          {open.assignment} (a new one)
        </option>{/if}
      {#each headings as heading, at (at)}<option value={heading}>{heading}</option>{/each}
    </select>
  </label>
{:else}
  <TitleInput label="Assignment in Canvas, by its exact title" value={open.assignment} onvalue={set} />
{/if}
