<script lang="ts">
  import type { Course } from '../../shared/course/course';
  import { dueText } from '../../shared/course/due';

  const { course }: { course: Pick<Course, 'due' | 'latePenalty'> } = $props();

  const { unit, amount } = $derived(course.latePenalty);
</script>

{#if course.due || amount > 0}
  <p>
    {#if course.due}It is due on <strong>{dueText(course.due)}</strong>.{/if}
    {#if amount > 0}Late work loses {unit === 'percent'
        ? `${amount}% of its score`
        : `${amount} ${amount === 1 ? 'point' : 'points'}`}.{/if}
  </p>
{/if}
