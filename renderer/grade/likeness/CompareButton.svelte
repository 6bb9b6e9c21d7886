<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import type { Student } from '../../../shared/grading/student';
  import ComparisonDialog from './ComparisonDialog.svelte';

  interface Props {
    classId: string;
    student: Student;
  }

  const { classId, student }: Props = $props();

  let comparing = $state(false);
</script>

{#if student.similarTo?.length}
  <div><button class="button" onclick={() => (comparing = true)}><Columns /> Compare the files</button></div>
  {#if comparing}
    <ComparisonDialog {classId} {student} others={student.similarTo} onclose={() => (comparing = false)} />
  {/if}
{/if}
