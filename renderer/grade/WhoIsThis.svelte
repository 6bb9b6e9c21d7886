<script lang="ts">
  import { folded } from '../../shared/grading/fold';
  import type { Marks, Student } from '../../shared/grading/student';

  /** For the teacher to say which student of the gradebook a name means. */
  interface Props {
    student: Student;
    /** Those of the gradebook to whom nothing has been matched. */
    absent: Student[];
    onmark: (marks: Marks) => unknown;
  }

  const { student, absent, onmark }: Props = $props();

  const startsOf = (name: string): string[] => (folded(name).match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, 3));
  const likeness = ({ name }: Student): number =>
    startsOf(name).filter((start) => startsOf(student.givenName ?? '').includes(start)).length;
  const offered = $derived([
    ...(student.gradebookId ? [student] : []),
    ...absent.toSorted((a, b) => likeness(b) - likeness(a)),
  ]);
</script>

<label class="card field">
  <span>Who is <bdi>“{student.givenName}”</bdi> in the gradebook?</span>
  <select value={student.gradebookId ?? ''} onchange={(event) => onmark({ enrolledId: event.currentTarget.value })}>
    <option value="">Nobody</option>
    {#each offered as { gradebookId, name } (gradebookId)}<option value={gradebookId}>{name}</option>{/each}
  </select>
</label>
