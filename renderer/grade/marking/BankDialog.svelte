<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { NOTE_LENGTH, notesOn } from '../../../shared/grading/file-marks';
  import { startOf } from '../../../shared/grading/score-steps';
  import type { ClassView } from '../../../shared/grading/view';
  import { counted } from '../../../shared/text/plural';
  import { call } from '../../ipc.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import DeductionBox from './DeductionBox.svelte';

  interface Props {
    open: ClassView;
    hidden: boolean;
    onclose: () => void;
  }

  const { open, hidden, onclose }: Props = $props();
  const classId = $derived(open.id);
  const given = $derived(
    open.students.flatMap((student) => [...new Set(notesOn(student).map(({ bankId }) => bankId))]),
  );

  let editing: { id: string; text: string; deduction: number } | undefined = $state();

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!editing?.text.trim()) return;
    const { id, text, deduction } = editing;
    editing = undefined;
    await call('grade:bankComment', { classId, id, wording: { text, deduction: deduction || undefined } });
  }
</script>

{#snippet editor(draft: NonNullable<typeof editing>)}
  <form class="stack" onsubmit={save}>
    <textarea
      aria-label="Comment"
      dir="auto"
      required
      maxlength={NOTE_LENGTH}
      bind:value={draft.text}
      {@attach (box) => box.focus()}></textarea>
    <div class="cluster">
      <div class="wide"><DeductionBox bind:value={draft.deduction} /></div>
      <button type="button" class="button" onclick={() => (editing = undefined)}>Cancel</button>
      <button class="button primary">Save</button>
    </div>
  </form>
{/snippet}

<Dialog title="The comment bank" width="44rem" {onclose}>
  <p class="muted">
    A comment gets here when you tick “Keep it in the bank”, and is then offered in your other classes too. An edit
    reaches everyone in this class who has the comment, and is shown first.
  </p>
  <ul class="bare-list">
    {#each open.commentBank as { id, text, deduction = 0 } (id)}
      <li>
        {#if editing?.id === id}
          {@render editor(editing)}
        {:else}
          <div class="inline">
            <bdi class="wide">{text}</bdi>
            <span class="muted">{counted(given.filter((other) => other === id).length, 'student')}</span>
            <b>{deduction ? `−${deduction}` : ''}</b>
            <IconButton
              label="Edit “{startOf(text)}”"
              icon={Pencil}
              disabled={hidden}
              onclick={() => (editing = { id, text, deduction })}
            />
            <IconButton
              label="Take “{startOf(text)}” out of the bank"
              icon={X}
              onclick={() => call('grade:bankComment', { classId, id })}
            />
          </div>
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <button class="button" disabled={open.commentBank.length === 0} onclick={() => call('grade:saveBank', { classId })}>
      Save as a file…
    </button>
    <button class="button primary" disabled={editing !== undefined} onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  ul {
    /* Room for a focus ring inside what scrolls. */
    margin-inline: -6px;
    padding-inline: 6px;
    overflow-y: auto;
  }

  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .wide {
    flex: 1;
    overflow-wrap: anywhere;
  }

  span {
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  b {
    min-width: 2.5em;
    text-align: end;
  }
</style>
