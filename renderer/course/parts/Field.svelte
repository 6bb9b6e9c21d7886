<script lang="ts">
  import type { Path } from '../../../shared/course/draft';
  import { LIMITS } from '../../../shared/limits';
  import { getEditing } from '../editing.svelte';

  /** A box of text under its label, with what is wrong in it. */
  interface Props {
    label: string;
    value: string;
    /** Of the value in the draft, if it can have a problem. */
    path?: Path;
    /** A title is short. Words are one paragraph, which wraps. The last two take several lines. */
    kind?: 'title' | 'words' | 'call' | 'paragraphs' | 'code';
    help?: string;
    placeholder?: string;
    /** The label is there only for a screen reader. */
    bare?: boolean;
  }

  let { label, value = $bindable(), path, kind = 'words', help, placeholder, bare = false }: Props = $props();
  const id = $props.id();
  const editing = getEditing();

  /** What is in the box while it has the focus, since the draft keeps no blank lines. */
  let typed: { text: string; edition: number } | undefined = $state();

  const problem = $derived(path && editing.problemsIn(path).at(0));
  const hasLines = $derived(kind === 'paragraphs' || kind === 'code');
  const isCode = $derived(kind === 'call' || kind === 'code');

  function type(typedText: string): void {
    // A word processor's line breaks and other control characters come with a paste.
    const lines = typedText.replace(/[\v\f\r]/g, '\n').replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
    const text = hasLines ? lines : lines.replaceAll('\n', ' ');
    typed = { text, edition: editing.edition };
    value = text;
  }
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  <textarea
    {id}
    class={{ code: isCode, lines: hasLines }}
    rows="1"
    {placeholder}
    spellcheck={!isCode}
    maxlength={kind === 'title'
      ? LIMITS.courseTitleLength
      : kind === 'call'
        ? LIMITS.caseCallLength
        : LIMITS.courseTextLength}
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-help"
    value={typed?.edition === editing.edition ? typed.text : value}
    oninput={(event) => type(event.currentTarget.value)}
    onkeydown={(event) => event.key === 'Enter' && !hasLines && !event.isComposing && event.preventDefault()}
    onblur={() => (typed = undefined)}></textarea>
  {#if problem}
    <p id="{id}-help" class="problem">This {problem.message}.</p>
  {:else if help}
    <p id="{id}-help" class="help">{help}</p>
  {/if}
</div>

<style>
  .field {
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 0;
  }

  textarea {
    padding-block: 0.4em;
    field-sizing: content;
    resize: none;
  }

  .lines {
    min-height: 3.8em;
  }

  .field > .code {
    font-family: var(--mono);
    font-size: var(--text-sm);
  }

  .code.lines {
    white-space: pre;
  }

  .problem {
    color: var(--bad);
    font-weight: 400;
  }
</style>
