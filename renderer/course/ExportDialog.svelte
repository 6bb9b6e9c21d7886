<script lang="ts">
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { getEditing } from './editing.svelte';
  import { place } from './place.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const editing = getEditing();

  let savedAs: string | undefined = $state();

  const { problems, course } = $derived(editing.view);

  async function save(): Promise<void> {
    savedAs = (await call('course:export')) ?? savedAs;
  }

  function showProblem(): void {
    place.show(problems[0].path);
    onclose();
  }
</script>

<Dialog title="Export {course.title}" width="38rem" {onclose}>
  <p>The course goes into one small file. Your solution is not in it, but your notes, answers and cases are.</p>
  <ul class="stack">
    <li><b>For students:</b> post the file. They double-click it, or drop it on Lights On.</li>
    <li><b>For a whole lab:</b> ask its administrator to name the file in the policy, as <code>course</code>.</li>
    <li><b>After a change:</b> export again. The new file takes the old one’s place, and nobody loses work.</li>
  </ul>
  {#if problems.length > 0}
    <div class="callout warn inline">
      <p>
        {counted(problems.length, 'thing')} still to finish. Students would get the course without what is unfinished.
      </p>
      <button class="button" onclick={showProblem}>Show me</button>
    </div>
  {/if}
  {#if editing.tooLarge.length > 0}
    <p class="callout warn">
      {counted(editing.tooLarge.length, 'step')} will not fit a projector. Look for the signs in Steps.
    </p>
  {/if}
  {#if savedAs}<p class="callout good" role="status">Saved as {savedAs}.</p>{/if}
  {#snippet actions()}
    <button class={['button', { primary: !savedAs }]} onclick={save}>Save the file…</button>
    {#if savedAs}<button class="button primary" onclick={onclose}>Done</button>{/if}
  {/snippet}
</Dialog>

<style>
  ul {
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-5);
  }
</style>
