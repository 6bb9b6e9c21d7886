<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Notice } from '../../shared/ipc/shell';
  import { call, on } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { isTyping } from './commands';
  import { shell } from './shell.svelte';

  const INFO_MS = 5000;

  const dismiss = (id: Notice['id']): Promise<void> => call('shell:dismiss', { id });
  /** Those that were standing when the talk began would cover every slide, so they wait until it is over. */
  const waiting = $derived(shell.presenting ? untrack(() => shell.state.notices.map(({ id }) => id)) : []);
  const shown = $derived(shell.state.notices.filter(({ id }) => !waiting.includes(id)));
  const oldestInfo = $derived(shell.state.notices.find(({ tone }) => tone === 'info')?.id);

  $effect(() => {
    if (oldestInfo === undefined) return;
    const timer = setTimeout(dismiss, INFO_MS, oldestInfo);
    return () => clearTimeout(timer);
  });

  let section: HTMLElement;

  /** A refusal is over once the person tries something else. Reading it is not that, nor is typing on unawares. */
  function act({ target }: Event): void {
    if (!(target instanceof Node && section.contains(target))) shell.endNotices('next action');
  }

  function press(event: KeyboardEvent): void {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key.length === 1;
    if (!event.repeat && (isShortcut || (['Enter', ' '].includes(event.key) && !isTyping()))) act(event);
  }

  $effect(() => on('shell:command', () => shell.endNotices('next action')));
</script>

<svelte:window onpointerdowncapture={act} ondropcapture={act} onpastecapture={act} onkeydowncapture={press} />

<section aria-label="Notices" aria-live="polite" bind:this={section}>
  {#each shown as { id, tone, text } (id)}
    <div class={tone} role={tone === 'warning' ? 'alert' : undefined}>
      <p>{text}</p>
      <IconButton label="Dismiss" icon={X} onclick={() => dismiss(id)} />
    </div>
  {/each}
</section>

<style>
  /* Clear of the board, the tabs and the bottom row of buttons. */
  section {
    position: fixed;
    z-index: 100;
    right: var(--space-5);
    bottom: 4.5rem;
    display: grid;
    justify-items: end;
    gap: var(--space-2);
    pointer-events: none;
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: min(22rem, 90vw);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  p {
    padding-block: var(--space-1);
  }

  .warning {
    border-color: var(--warn);
    background: var(--warn-soft);
  }
</style>
