<script lang="ts">
  import { untrack } from 'svelte';
  import { type Mistake, MISTAKES } from '../../../shared/checks/mistakes';
  import { type BankComment, isSameWording, type Note, NOTE_LENGTH } from '../../../shared/grading/file-marks';
  import { folded } from '../../../shared/grading/fold';
  import type { Student } from '../../../shared/grading/student';
  import { summarise } from '../../../shared/grading/summary';
  import type { ClassView } from '../../../shared/grading/view';
  import { counted } from '../../../shared/text/plural';
  import { call } from '../../ipc.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import DeductionBox from './DeductionBox.svelte';

  /** For one `student`, who may have the `note` already, or for everyone with a `mistake`. */
  interface Props {
    open: ClassView;
    hidden: boolean;
    student?: Student;
    line?: number;
    note?: Note;
    mistake?: Mistake;
    onclose: () => void;
  }

  const { open, hidden, student, line, note, mistake, onclose }: Props = $props();
  const listId = $props.id();
  const { classId, hash } = untrack(() => ({ classId: open.id, hash: student?.hash }));

  let form: HTMLFormElement;
  let text = $state(untrack(() => note?.text ?? ''));
  let deduction = $state(untrack(() => note?.deduction ?? 0));
  let keep = $state(false);
  /** What was typed, which narrows the bank. */
  let search = $state('');
  let picked: BankComment | undefined = $state.raw(
    untrack(() => open.commentBank.find(({ id }) => id === note?.bankId)),
  );
  let target: Mistake | 'line' | 'file' = $state(untrack(() => mistake ?? (line ? 'line' : 'file')));
  let others: BankComment[] = $state.raw([]);
  void call('grade:otherComments', { classId }).then((comments) => (others = comments));

  const words = $derived(folded(search).split(/\s+/));
  const bank = $derived([...open.commentBank, ...others]);
  const offered = $derived(bank.filter(({ text }) => words.every((word) => folded(text).includes(word))));
  const fromBank = $derived(picked && isSameWording(picked, { text: text.trim(), deduction }) ? picked : undefined);
  const isForAll = $derived(target !== 'line' && target !== 'file');
  const targets = $derived([
    ...(line ? [{ value: 'line' as const, label: `Line ${line} of this student’s file` }] : []),
    ...(student ? [{ value: 'file' as const, label: 'This student’s work as a whole' }] : []),
    ...summarise(open.students)
      .mistakes.filter((made) => (student ? made.students.includes(student.key) : made.mistake === mistake))
      .map(({ mistake, students }) => ({
        value: mistake,
        label: `Everyone with this mistake: ${MISTAKES[mistake].title} (${counted(students.length, 'student')})`,
      })),
  ]);

  function pick(comment: BankComment | undefined): void {
    picked = comment;
    [text, deduction] = [comment?.text ?? search, comment?.deduction ?? 0];
    form.querySelector('textarea')?.focus();
  }

  function press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Enter' && !event.shiftKey) form.requestSubmit();
    else if (by && offered.length > 0 && (by > 0 || fromBank) && (fromBank || !note)) {
      const at = offered.findIndex(({ id }) => id === fromBank?.id) + by;
      pick(offered[Math.min(at, offered.length - 1)]);
    } else return;
    event.preventDefault();
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    const comment = fromBank ? { bankId: fromBank.id } : { wording: { text, deduction: deduction || undefined }, keep };
    const [to, key, id, at] = [target, student?.key, note?.id, line];
    onclose();
    if (to !== 'line' && to !== 'file')
      await call('grade:commentOnMistake', {
        classId,
        mistake: to,
        comment,
        first: key === undefined ? undefined : { key, id, line: at },
      });
    else if (key) await call('grade:note', { classId, key, hash, id, line: to === 'line' ? at : undefined, comment });
  }
</script>

<Dialog title={note ? 'Edit the comment' : 'Add a comment'} width="40rem" {onclose}>
  <form class="stack" bind:this={form} onsubmit={send}>
    <textarea
      aria-label="Comment"
      aria-controls={offered.length > 0 ? listId : undefined}
      aria-activedescendant={fromBank && offered.includes(fromBank) ? `${listId}-${fromBank.id}` : undefined}
      placeholder={bank.length > 0 ? 'Type a comment, or press ↓ for one from the bank' : 'Type a comment'}
      dir="auto"
      rows="2"
      required
      readonly={hidden && picked !== undefined}
      maxlength={NOTE_LENGTH}
      bind:value={text}
      oninput={({ currentTarget }) => (search = currentTarget.value)}
      onkeydown={press}></textarea>
    {#if offered.length > 0}
      <div id={listId} role="listbox" aria-label="The comment bank" tabindex="-1">
        {#each offered as comment (comment.id)}
          {const isPicked = $derived(comment.id === fromBank?.id)}
          <button
            id="{listId}-{comment.id}"
            type="button"
            role="option"
            tabindex="-1"
            aria-selected={isPicked}
            onclick={() => pick(comment)}
            {@attach (option) => void (isPicked && option.scrollIntoView({ block: 'nearest' }))}
          >
            <bdi>{comment.text}</bdi>
            {#if others.includes(comment)}<span class="muted">another class</span>{/if}
            {#if comment.deduction}<b>−{comment.deduction}</b>{/if}
          </button>
        {/each}
      </div>
    {/if}
    <div class="cluster spread">
      <fieldset disabled={hidden && picked !== undefined}><DeductionBox bind:value={deduction} /></fieldset>
      {#if fromBank || isForAll}
        <span class="muted">{fromBank ? 'From the bank' : 'It will be kept in the bank'}</span>
      {:else}
        <label class="check"><input type="checkbox" bind:checked={keep} /> Keep it in the bank</label>
      {/if}
    </div>
    <Select label="Apply to" options={targets} value={target} onchange={(next) => (target = next)} />
    <div class="cluster end">
      <button type="button" class="button" onclick={onclose}>Cancel</button>
      <button class="button primary">{isForAll ? 'Show who gets it…' : note ? 'Save' : 'Add'}</button>
    </div>
  </form>
</Dialog>

<style>
  textarea {
    min-height: 3.6em;
    max-height: 8em;
    field-sizing: content;
    resize: none;
  }

  [role='listbox'] {
    max-height: 11rem;
    overflow-y: auto;
    font-size: var(--text-sm);
  }

  [role='option'] {
    display: flex;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }

  [role='option']:is(:hover, [aria-selected='true']) {
    background: var(--accent-soft);
  }

  bdi {
    flex: 1;
    overflow-wrap: anywhere;
  }

  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  .spread {
    justify-content: space-between;
  }

  .end {
    justify-content: end;
  }
</style>
