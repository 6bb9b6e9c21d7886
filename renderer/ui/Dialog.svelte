<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  /** A modal dialog that is open for as long as it is rendered. */
  interface Props {
    title: string;
    /** The ids of what a screen reader must say on opening, where the focus goes straight to a field. */
    describedBy?: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, describedBy, width = '30rem', onclose, children, actions }: Props = $props();
  const titleId = $props.id();

  /** A control that somebody would start to use at once. */
  const KEEPS_FOCUS = 'input:not([type="checkbox"], [type="radio"]), textarea, [contenteditable="true"], [autofocus]';

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // Orca reads out a dialog that has the focus, and says nothing at all if it goes straight to a button.
    if (!document.activeElement?.matches(KEEPS_FOCUS)) dialog.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog aria-labelledby={titleId} aria-describedby={describedBy} tabindex="-1" style:width {onclose} {@attach show}>
  <h2 id={titleId}>{title}</h2>
  {@render children()}
  {#if actions}<div class="cluster actions">{@render actions()}</div>{/if}
  <div class="close"><IconButton label="Close" icon={X} onclick={onclose} /></div>
</dialog>

<style>
  dialog {
    max-width: 94vw;
    max-height: 92vh;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow);
    outline: none;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }

  dialog::backdrop {
    background: #080c18a8;
  }

  h2 {
    padding-right: 2.5rem;
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  .actions {
    justify-content: end;
  }

  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
  }

  @container style(--small: true) {
    dialog {
      max-width: calc(100vw - 1rem);
      max-height: calc(100vh - 1rem);
    }

    /* The dialog scrolls as a whole, and squeezes none of its parts. */
    dialog > :global(*) {
      flex-shrink: 0;
    }

    .close {
      top: var(--space-2);
      right: var(--space-2);
    }
  }
</style>
