<script lang="ts">
  import { extraPoints } from '../../shared/course/scoring';
  import { aboveRubric } from '../../shared/grading/above-rubric';
  import { withoutFeedback } from '../../shared/grading/no-feedback';
  import { needsLook } from '../../shared/grading/student';
  import type { ClassView } from '../../shared/grading/view';
  import { messageOf } from '../../shared/input-error';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ClassFolders from './ClassFolders.svelte';

  const { open, onclose }: { open: ClassView; onclose: () => void } = $props();

  let result: { tone: string; text: string } | undefined = $state.raw();
  let isWorking = $state(false);

  const handedIn = $derived(open.students.filter(({ assessment }) => assessment.kind !== 'absent'));
  const leftOut = $derived(withoutFeedback(open.students));
  const unseen = $derived(handedIn.filter(needsLook).length);
  const warnings = $derived(aboveRubric(handedIn, open.outOf, extraPoints(open.checks)));

  async function send(folder: string): Promise<void> {
    if (isWorking) return;
    [isWorking, result] = [true, undefined];
    try {
      const students = await call('grade:returnFeedback', { classId: open.id, folder });
      if (students !== undefined)
        result = { tone: 'good', text: `Feedback for ${counted(students, 'student')} is in the folder.` };
    } catch (error) {
      result = { tone: 'bad', text: messageOf(error) };
    }
    isWorking = false;
  }
</script>

<Dialog title="Return feedback" width="38rem" {onclose}>
  <p>
    Each student gets their score, your comments and their checks, and nobody else can read them. A pair sees both of
    its grades. You can return it again after any change.
  </p>
  {#if leftOut.size > 0}
    <div class="callout warn stack">
      <p>These students are left out until they have a score or a comment.</p>
      {#each leftOut as [why, students] (why)}
        <p><b><bdi>{new Intl.ListFormat('en').format(students.map(({ name }) => name))}</bdi>:</b> {why}</p>
      {/each}
    </div>
  {/if}
  {#if unseen > 0}<p class="callout warn">Still to look at: {counted(unseen, 'student')}.</p>{/if}
  {#each warnings as warning (warning)}<p class="callout warn">{warning}</p>{/each}
  <ClassFolders classId={open.id}>
    {#snippet present(folder)}
      <div class="inline">
        <code>{folder}</code>
        <button class="button primary" aria-disabled={isWorking} onclick={() => send(folder)}>Return it here</button>
      </div>
    {/snippet}
  </ClassFolders>
  <p class="muted">For another stick, drop its class folder on Grade first.</p>
  {#if result}<p class={['callout', result.tone]} role="status">{result.text}</p>{/if}
</Dialog>

<style>
  code {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
