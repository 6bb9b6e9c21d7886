<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { Subject } from '../../shared/ipc/stepper';
  import { readOut } from '../ui/read-out';
  import Sentence from './Sentence.svelte';
  import { Stepping } from './stepping.svelte';
  import StepperPanes from './StepperPanes.svelte';

  /** The stepper, over the whole window, for as long as it is rendered. */
  interface Props {
    subject: Subject;
    /** With this, it offers to close and go to the current line. */
    online?: (line: number) => unknown;
    onclose: () => void;
  }

  const { subject, online, onclose }: Props = $props();
  const titleId = $props.id();

  const stepping = $derived(new Stepping(subject));
  const { overview, view, failure } = $derived(stepping);
  const line = $derived(view?.account.line);
  const entry = $derived(subject.kind === 'check' ? subject.replay.call : subject.journal.entries.at(-1)?.text);

  $effect(() => stepping.open());

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    // A breakpoint may open it from a console that is out of view, where a modal dialog would only freeze the page.
    document.body.append(dialog);
    dialog.showModal();
    // With the focus on the dialog itself, Orca would read out the whole program.
    dialog.querySelector('h2')?.focus();
    return () => {
      dialog.remove();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  async function leaveFor(line: number): Promise<void> {
    const goTo = online;
    onclose();
    await tick();
    goTo?.(line);
  }

  function onkeydown(event: KeyboardEvent): void {
    // The screen underneath has keys of its own.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    stepping.takeKey(event);
  }
</script>

<div hidden>
  <dialog class="whole-window" aria-labelledby={titleId} tabindex="-1" {onclose} {onkeydown} {@attach show}>
    <header>
      <h2 id={titleId} class="clipped" tabindex="-1">
        Step through {#if entry}<code>{entry}</code>{:else}the file{/if}
      </h2>
      {#if online && line}<button class="button" onclick={() => leaveFor(line)}>
          Go to line {line} in the code
        </button>{/if}
      <button class="button" onclick={onclose}><X /> Close</button>
    </header>
    {#if overview?.headline || overview?.notices.length}
      <p class={['callout', { bad: overview.headline?.isProblem }]} {@attach readOut}>
        {#if overview.headline}<strong><Sentence words={overview.headline.words} /></strong>{/if}
        {overview.notices.join(' ')}
        {#if overview.headline && view?.step !== overview.opening?.step}
          <button onclick={() => stepping.reopen()}>Back to that place</button>
        {/if}
      </p>
    {/if}
    {#if overview && view}
      <StepperPanes {overview} {view} onjump={(jump) => stepping.jump(jump)} />
    {:else}
      <p class="empty muted" role="status">
        {failure ?? (overview ? 'No line of the program ran, so there is nothing to step through.' : 'Recording…')}
      </p>
    {/if}
  </dialog>
</div>

<style>
  dialog {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
    container-type: inline-size;
  }

  /* A slide's type would leave no room for code beside its variables. */
  :global(:root[data-presenting]):has(dialog) {
    font-size: min(2.7vh, 1.95vw);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header button {
    font-size: var(--text-sm);
  }

  h2 {
    outline: none;
    flex: 1;
    padding-block: var(--space-1);
  }

  h2 code {
    margin-left: var(--space-1);
    font-weight: 500;
    word-spacing: -0.3em;
  }

  .callout {
    flex: none;
    max-height: 4lh;
    padding-block: var(--space-1);
    overflow: hidden;
  }

  .callout button {
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
  }

  .empty {
    margin: auto;
    font-size: var(--text-lg);
  }

  @container style(--small: true) {
    dialog {
      padding-bottom: 0;
    }

    .callout {
      max-height: none;
    }
  }
</style>
