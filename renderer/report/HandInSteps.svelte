<script lang="ts">
  import type { Course } from '../../shared/course/course';
  import DueDate from './DueDate.svelte';

  /** What a student is told about handing in. */
  interface Props {
    course: Pick<Course, 'handIn' | 'due' | 'latePenalty' | 'fileName'>;
  }

  const { course }: Props = $props();

  const { site, assignment, note } = $derived(course.handIn);
</script>

<ol>
  <li>Save <strong>{course.fileName}</strong>. Your code is saved as it is, whatever the checks say.</li>
  {#if site.trim() && assignment.trim()}
    <li>In {site}, upload it to <strong>{assignment}</strong>. This app sends nothing by itself.</li>
  {:else if site.trim()}
    <li>Upload it to {site}. This app sends nothing by itself.</li>
  {:else if assignment.trim()}
    <li>Hand it in as <strong>{assignment}</strong>. This app sends nothing by itself.</li>
  {:else if !note.trim()}
    <li>Hand it in as your teacher has asked. This app sends nothing by itself.</li>
  {/if}
  {#if note.trim()}<li class="note">{note.trim()}</li>{/if}
</ol>
<DueDate {course} />

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }

  .note {
    white-space: pre-line;
  }
</style>
