<script lang="ts">
  import type { AttemptView, Student } from '../../shared/grading/student';
  import SideBySide from '../editor/SideBySide.svelte';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';

  /** For a student who has handed in more than once. Made afresh for each. */
  interface Props {
    classId: string;
    student: Student;
  }

  const { classId, student }: Props = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let attempts: AttemptView[] = $state.raw([]);
  let reading: { at: number; file: number } | undefined = $state();

  const key = $derived(student.key);
  /** Changes only when there is something new to fetch. */
  const version = $derived(
    [student.attempts, student.marks.attempt, student.hash, student.score, student.assessment.kind].join(),
  );
  const counting = $derived(attempts.findIndex(({ counts }) => counts));

  $effect(() => {
    const wanted = version;
    void call('grade:attempts', { classId, key }).then((next) => wanted === version && (attempts = next));
  });

  function factsOf({ score, late, takenAt }: AttemptView): string {
    const earns = score === 'unchecked' ? 'Not checked' : score === undefined ? 'Not graded' : `Earns ${score}`;
    return [earns, late && 'late', takenAt && `added ${WHEN.format(takenAt)}`].filter(Boolean).join(' · ');
  }

  function choose({ id }: AttemptView): Promise<void> {
    reading = undefined;
    return call('grade:chooseAttempt', { classId, key, id });
  }
</script>

<section class="card stack" aria-label="Attempts">
  <h3>Attempts</h3>
  <ol class="stack bare-list">
    {#each attempts as attempt, at (at)}
      <li>
        <div>
          <b>Attempt {at + 1}</b>{#if attempt.counts}, which counts{/if}
          <p class="muted">{factsOf(attempt)}</p>
        </div>
        {#if !attempt.counts}
          {#if attempt.files.length > 0}
            <button class="button" aria-label="Read attempt {at + 1}" onclick={() => (reading = { at, file: 0 })}>
              Read
            </button>
          {/if}
          <button class="button" aria-label="Grade attempt {at + 1}…" onclick={() => choose(attempt)}>Grade…</button>
        {/if}
      </li>
    {/each}
  </ol>
</section>

{#if reading && attempts[reading.at]?.files[reading.file]}
  {const { at, file } = $derived(reading)}
  {const { files } = $derived(attempts[at])}
  {const others = $derived(attempts[counting].files)}
  {const other = $derived(file === 0 ? others.at(0) : others.find(({ name }) => name === files[file].name))}
  <Dialog title="Attempt {at + 1}, beside the one that counts" width="76rem" onclose={() => (reading = undefined)}>
    {#if files.length > 1}
      <div>
        <Segmented
          label="File"
          options={files.map(({ name }, index) => ({ value: String(index), label: name }))}
          value={String(file)}
          onchange={(index) => (reading = { at, file: Number(index) })}
        />
      </div>
    {/if}
    <div class="texts">
      <SideBySide
        left={{ title: `Attempt ${at + 1}`, source: files[file].source }}
        right={{ title: `Attempt ${counting + 1}, which counts`, source: other?.source ?? '' }}
      />
    </div>
    {#snippet actions()}
      <button class="button" onclick={() => choose(attempts[at])}>Grade attempt {at + 1}…</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  li > div {
    margin-right: auto;
  }

  p {
    font-size: var(--text-sm);
  }

  .texts {
    height: 70vh;
    min-height: 0;
  }
</style>
