<script lang="ts">
  import { MISTAKES } from '../../../shared/checks/mistakes';
  import type { Comparison, Evidence } from '../../../shared/grading/likeness';
  import type { Student } from '../../../shared/grading/student';
  import { counted } from '../../../shared/text/plural';
  import SideBySide from '../../editor/SideBySide.svelte';
  import { call } from '../../ipc.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    classId: string;
    student: Student;
    /** The most alike first. */
    others: { key: string; name: string }[];
    onclose: () => void;
  }

  const { classId, student, others, onclose }: Props = $props();

  let chosen: string | undefined = $state();
  let loaded: (Comparison & { otherKey: string }) | undefined = $state.raw();

  const other = $derived(others.find(({ key }) => key === chosen) ?? others[0]);
  const key = $derived(student.key);
  const otherKey = $derived(other.key);

  $effect(() => {
    const wanted = otherKey;
    call('grade:comparison', { classId, key, otherKey }).then(
      (comparison) => wanted === otherKey && (loaded = { ...comparison, otherKey }),
      (error: unknown) => {
        onclose();
        throw error;
      },
    );
  });

  function sentencesFor({ isSameText, share, sharedComments, mistakes }: Evidence): string[] {
    if (isSameText) return ['The two files are the same, to the letter.'];
    return [
      `Leaving out the starter and what much of the class wrote, ${Math.round(share * 100)}% of their code is the same but for names and layout.`,
      ...(sharedComments > 0 ? [`Unusual wording is shared on ${counted(sharedComments, 'line')}.`] : []),
      ...mistakes.map(
        ({ mistake, files }) =>
          `Both make the mistake “${MISTAKES[mistake].title}”, which ${files > 2 ? `is in ${counted(files - 2, 'other file')}` : 'no other file does'}.`,
      ),
    ];
  }
</script>

<Dialog title="Two files that are much alike" width="90rem" {onclose}>
  {#if others.length > 1}
    <label class="cluster">
      Compare with
      <select value={otherKey} onchange={(event) => (chosen = event.currentTarget.value)}>
        {#each others as { key, name } (key)}<option value={key}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <div class="comparison">
    {#if loaded?.otherKey === otherKey}
      {const { sources, evidence } = $derived(loaded)}
      <p>{sentencesFor(evidence).join(' ')} The marked lines hold what they share.</p>
      <SideBySide
        left={{ title: student.name, source: sources[0], markedLines: evidence.lines[0] }}
        right={{ title: other.name, source: sources[1], markedLines: evidence.lines[1] }}
      />
    {/if}
  </div>
  <p class="muted">
    This does not show who wrote what. Students who worked together, or had help from the same person, write alike too.
  </p>
</Dialog>

<style>
  .comparison {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 75vh;
    min-height: 0;
  }

  .muted {
    font-size: var(--text-sm);
  }

  @container style(--small: true) {
    .comparison {
      height: var(--tall-pane-height);
    }
  }
</style>
