<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { needsLook, type Student } from '../../../shared/grading/student';
  import type { ClassView } from '../../../shared/grading/view';
  import { messageOf } from '../../../shared/input-error';
  import { counted } from '../../../shared/text/plural';
  import { call } from '../../ipc.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/Select.svelte';
  import { shownName } from '../table';
  import { type Part, studentsIn } from './parts';

  interface Props {
    open: ClassView;
    /** The table's rows. */
    listed: Student[];
    hidden: boolean;
    onclose: () => void;
  }

  const { open, listed, hidden, onclose }: Props = $props();
  const MOST_SHARES = 20;

  /** There is nothing to mark for anyone else. */
  const students = untrack(() => open.students.filter(({ files }) => files.length > 0));
  const rows = untrack(() => students.filter((student) => listed.includes(student)));
  const sections = [...new Set(students.map(({ section }) => section))].sort();
  const choices: { part: Part; label: string }[] = [
    { part: { kind: 'all' }, label: 'Everyone who handed in' },
    ...(students.some(needsLook) ? [{ part: { kind: 'look' as const }, label: 'Those to look at' }] : []),
    ...(rows.length < students.length ? [{ part: { kind: 'listed' as const }, label: 'Those in the table now' }] : []),
    ...(sections.length > 1 ? sections : []).map((section) => ({
      part: { kind: 'section' as const, section },
      label: section ? `Section: ${section}` : 'Those in no section',
    })),
    { part: { kind: 'share', share: 1, of: 2 }, label: 'An even share' },
    { part: { kind: 'chosen' }, label: 'Those that I tick' },
  ];
  const upTo = (most: number): { value: number; label: string }[] =>
    Array.from({ length: most }, (_, at) => ({ value: at + 1, label: String(at + 1) }));

  let assistant = $state('');
  let choice = $state(0);
  let part: Part = $state.raw(choices[0].part);
  const ticked = new SvelteSet(students.map(({ key }) => key));
  let result: { tone: string; text: string } | undefined = $state.raw();

  function choose(next: Part): void {
    part = next;
    ticked.clear();
    for (const { key } of studentsIn(next, students, rows)) ticked.add(key);
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!assistant.trim()) return;
    const text = `The file for ${assistant} is saved. When their marks come back, drop that file on Lights On.`;
    try {
      if (await call('grade:sendPart', { classId: open.id, keys: [...ticked], assistant }))
        result = { tone: 'good', text };
    } catch (error) {
      result = { tone: 'bad', text: messageOf(error) };
    }
  }
</script>

<Dialog title="Send to an assistant" width="42rem" {onclose}>
  <form class="stack" onsubmit={send}>
    <p class="muted">
      They drop the file on their own Lights On, mark, and send you a file of marks. It holds these students’ names,
      work and grades, and has no password.
    </p>
    <div class="inline fields">
      <label class="field">Assistant’s name <input required maxlength="80" bind:value={assistant} /></label>
      <Select
        label="Students"
        options={choices.map(({ label }, value) => ({ value, label }))}
        value={choice}
        onchange={(next) => choose(choices[(choice = next)].part)}
      />
      {#if part.kind === 'share'}
        {const { share, of } = $derived(part)}
        <span>
          <Select
            label="Share"
            options={upTo(of)}
            value={share}
            onchange={(share) => choose({ kind: 'share', share, of })}
          />
        </span>
        <span>
          <Select
            label="Out of"
            options={upTo(MOST_SHARES).slice(1)}
            value={of}
            onchange={(of) => choose({ kind: 'share', share: Math.min(share, of), of })}
          />
        </span>
      {/if}
    </div>
    <ul class="bare-list" aria-label="Students to send">
      {#each students as student (student.key)}
        {const { key } = $derived(student)}
        <li>
          <label class="check">
            <input type="checkbox" checked={ticked.has(key)} onchange={() => ticked.delete(key) || ticked.add(key)} />
            <bdi class="clipped">{shownName(student, hidden)}</bdi>
          </label>
        </li>
      {/each}
    </ul>
    {#if result}<p class={['callout', result.tone]} role="status">{result.text}</p>{/if}
    <div class="cluster end">
      <button type="button" class="button" onclick={onclose}>{result?.tone === 'good' ? 'Done' : 'Cancel'}</button>
      <button class="button primary" disabled={ticked.size === 0}>
        Save a file of {counted(ticked.size, 'student')}…
      </button>
    </div>
  </form>
</Dialog>

<style>
  .fields > :global(.field) {
    flex: 1;
    min-width: 0;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
    max-height: 30vh;
    padding: var(--space-1);
    overflow-y: auto;
  }

  .end {
    justify-content: end;
  }
</style>
