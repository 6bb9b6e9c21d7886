<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../shared/input-error';

  /** Fields with one button, which rests while its request is out. A refusal is shown beside them. */
  interface Props {
    action: string;
    onsubmit: () => Promise<unknown>;
    children: Snippet;
    others?: Snippet;
  }

  const { action, onsubmit, children, others }: Props = $props();

  let isBusy = $state(false);
  let problem = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, problem] = [true, ''];
    await onsubmit().catch((error: unknown) => (problem = messageOf(error)));
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit} oninput={() => (problem = '')}>
  {@render children()}
  {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  <div class="cluster">
    {@render others?.()}
    <button class="button primary" aria-disabled={isBusy}>{isBusy ? 'One moment…' : action}</button>
  </div>
</form>

<style>
  div {
    justify-content: end;
  }
</style>
