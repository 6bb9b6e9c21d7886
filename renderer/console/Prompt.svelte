<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_ENTRY } from '../../shared/ipc/code';
  import type { PythonConsole } from './python-console.svelte';

  interface Props {
    python: PythonConsole;
    history: readonly string[];
    placeholder: string;
    onenter: (line: string) => unknown;
  }

  const { python, history, placeholder, onenter }: Props = $props();

  let field: HTMLTextAreaElement;
  let text = $state(untrack(() => python.unsent));
  /** How far back in the history the text came from, and what was being typed before that. */
  let stepsBack = 0;
  let draft = '';

  const isAnswer = $derived(python.status === 'wants line');
  const label = $derived(isAnswer ? python.question || '?' : python.status === 'more' ? '...' : '>>>');

  $effect(() => {
    if (isAnswer) field.focus();
  });

  $effect(() => {
    python.unsent = text;
  });

  export function focus(): void {
    field.focus();
  }

  function recall(step: 1 | -1): void {
    if (stepsBack === 0) draft = text;
    stepsBack = Math.max(0, Math.min(history.length, stepsBack + step));
    text = stepsBack === 0 ? draft : history[history.length - stepsBack];
  }

  function submit(): void {
    if (python.isBusy && !isAnswer) return;
    // A line copied from a handout brings its prompt along.
    const line = isAnswer ? text : text.replace(/^(>>>|\.\.\.) /gm, '');
    if (line.trim() !== '' || python.status !== 'ready') onenter(line);
    text = '';
    stepsBack = 0;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { selectionStart, selectionEnd } = field;
    if (event.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) submit();
    else if (event.key === 'ArrowUp' && !text.slice(0, selectionStart).includes('\n')) recall(1);
    else if (event.key === 'ArrowDown' && !text.slice(selectionEnd).includes('\n')) recall(-1);
    else if (event.key === 'c' && event.ctrlKey && selectionStart === selectionEnd) python.stop();
    else return;
    event.preventDefault();
  }
</script>

<div class={{ waiting: python.isBusy && !isAnswer }}>
  <span>{label}</span>
  <textarea
    bind:this={field}
    bind:value={text}
    aria-label={isAnswer ? `Answer: ${python.question}` : 'Python shell'}
    placeholder={python.status === 'ready' ? placeholder : ''}
    maxlength={LONGEST_ENTRY}
    rows="1"
    spellcheck="false"
    {onkeydown}></textarea>
</div>

<style>
  div {
    display: flex;
    /* An empty field has no text to take a baseline from, so the label's margin matches the field's padding. */
    align-items: start;
    gap: 1ch;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--line);
    font: var(--text-sm) / 1.5 var(--mono);
  }

  div:focus-within {
    box-shadow: inset 0 2px var(--accent);
  }

  span {
    max-width: 70%;
    max-height: 6lh;
    margin-block: var(--space-2);
    overflow: hidden;
    color: var(--accent);
    font-weight: 700;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .waiting span {
    visibility: hidden;
  }

  textarea {
    flex: 1;
    max-height: 7lh;
    padding: var(--space-2) 0;
    border: 0;
    background: none;
    outline: none;
    resize: none;
    field-sizing: content;
  }

  ::placeholder {
    color: var(--muted);
  }
</style>
