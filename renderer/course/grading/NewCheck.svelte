<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { getEditing, withId } from '../editing.svelte';
  import { place } from '../place.svelte';

  /** Asks for the function first, since its name becomes the check's id, which heads a column of results.csv for good. */
  const { onclose }: { onclose: () => void } = $props();

  const editing = getEditing();
  const formId = $props.id();

  let typed = $state('');

  const name = $derived(/^\s*(?:def\s+)?([\p{L}_][\p{L}\p{N}_]{0,39})\s*(\(.*)?$/u.exec(typed)?.[1]);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!name) return;
    const { checks, unscoredChecks, handMarked } = editing.draft;
    let id = name;
    for (let copy = 2; id in {} || withId([...checks, ...unscoredChecks, ...handMarked], id); copy++)
      id = `${name}-${copy}`;
    const exercise = editing.draft.exercises.find(({ text, trial }) => `${text} ${trial}`.includes(`${name}(`))?.id;
    checks.push({
      id,
      title: `${name} gives the right answers`,
      points: 2,
      exercise,
      cases: [{ call: `${name}()`, expect: '' }],
    });
    place.show(['checks', id]);
    onclose();
  }
</script>

<Dialog title="Add a check" {onclose}>
  <form id={formId} class="stack" onsubmit={add}>
    <p>A check calls one of the student’s functions, and compares what it returns with what you expect.</p>
    <label class="field">
      The function’s name
      <input bind:value={typed} placeholder="countOn" spellcheck="false" aria-invalid={typed.trim() !== '' && !name} />
    </label>
    {#if typed.trim() !== '' && !name}<p class="callout bad">
        A name in Python has letters, digits and _, and no spaces.
      </p>{/if}
  </form>
  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" form={formId} disabled={!name}>Add the check</button>
  {/snippet}
</Dialog>
