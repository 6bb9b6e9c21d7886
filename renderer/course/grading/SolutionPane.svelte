<script lang="ts">
  import Editor from '../../editor/Editor.svelte';
  import { call } from '../../ipc.svelte';
  import { getEditing } from '../editing.svelte';

  const editing = getEditing();

  let filesOpened = $state(0);

  async function open(): Promise<void> {
    const text = await call('course:openSolution');
    if (text === undefined) return;
    editing.solution = text;
    filesOpened++;
  }
</script>

<section class="card pane" aria-label="Solution">
  <div class="inline">
    <h2>Your solution</h2>
    <button class="button" onclick={open}>Open a file…</button>
  </div>
  <p class="help">
    Type or paste it here, to try the checks on it. It is never saved, and is gone when Lights On closes.
  </p>
  <div class="python">
    {#key filesOpened}
      <Editor label="Your solution" initial={editing.solution} onedit={(text) => (editing.solution = text)} />
    {/key}
  </div>
</section>

<style>
  h2 {
    margin-right: auto;
  }
</style>
