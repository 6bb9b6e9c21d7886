<script lang="ts">
  import { untrack } from 'svelte';
  import { makeBoardCode } from '../../shared/board/board-code';
  import { type BoardForm, makeBoardText } from '../../shared/board/board-text';
  import type { Puzzle } from '../../shared/board/puzzle';
  import { InputError, messageOf, type Place } from '../../shared/input-error';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';

  interface Props {
    puzzle: Puzzle;
    onclose: () => void;
  }

  const { puzzle, onclose }: Props = $props();

  type Form = BoardForm | 'code';
  const FORMS: { value: Form; label: string }[] = [
    { value: 'list', label: 'Python list' },
    { value: 'picture', label: 'Picture' },
    { value: 'digits', label: 'Digits' },
    { value: 'code', label: 'Board code' },
  ];

  const written = (form: Form): string =>
    form === 'code' ? makeBoardCode({ ...puzzle, wrap }) : makeBoardText(puzzle, form);

  let area: HTMLTextAreaElement;
  let form: Form = $state('list');
  // Taken once: the computer may be playing on behind the dialog.
  let text = $state(untrack(() => written('list')));
  let wrap = $state(untrack(() => puzzle.wrap));
  let problem = $state('');
  let copied: string | undefined = $state();

  // After the dialog has opened, and taken the focus for itself.
  $effect(() => queueMicrotask(selectAll));

  function selectAll(): void {
    area.focus();
    area.select();
  }

  async function play(): Promise<void> {
    try {
      await call('play:loadText', { text, wrap });
      onclose();
    } catch (error) {
      problem = messageOf(error);
      if (error instanceof InputError && error.place) select(error.place);
    }
  }

  function select({ line, column }: Place): void {
    const before = text.split('\n', line - 1).reduce((length, earlier) => length + earlier.length + 1, 0);
    area.focus();
    area.setSelectionRange(before + column - 1, before + column);
  }

  async function copy(): Promise<void> {
    await call('shell:copy', { text });
    copied = text;
  }

  function openFile(): void {
    void call('shell:chooseFile');
    onclose();
  }
</script>

<Dialog title="Type or copy a board" width="36rem" {onclose}>
  <Segmented
    label="Write this board as"
    options={FORMS}
    value={form}
    onchange={(next) => ([form, text, problem] = [next, written(next), ''])}
  />
  <textarea
    class="verbatim"
    aria-label="Board text"
    aria-describedby="board-text-help"
    aria-invalid={problem !== ''}
    rows="8"
    bind:this={area}
    bind:value={text}
    oninput={() => (problem = '')}
    onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && play()}></textarea>
  {#if form !== 'code'}
    <label class="check"><input type="checkbox" bind:checked={wrap} />Wrap around the edges</label>
  {/if}
  {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  <p id="board-text-help" class="muted">
    Any of the four forms will do. A list starts with row 0, which is drawn at the bottom. A picture is as you see it. A
    board code says for itself whether it wraps around.
  </p>
  {#snippet actions()}
    <button class="button" onclick={openFile}>Open a file…</button>
    <button class="button" aria-live="polite" onclick={copy}>{copied === text ? 'Copied' : 'Copy'}</button>
    <button class="button primary" onclick={play}>Play this board</button>
  {/snippet}
</Dialog>
