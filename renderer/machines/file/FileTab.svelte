<script lang="ts">
  import Clipboard from '@lucide/svelte/icons/clipboard-paste';
  import Copy from '@lucide/svelte/icons/copy';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { countText, type Total } from '../../../shared/machines/answer';
  import { MACHINE_PARTS, PART_NAMES } from '../../../shared/machines/machine';
  import { EXAMPLE_MACHINE } from '../../../shared/machines/machine-text';
  import { STARTERS } from '../../../shared/machines/starters';
  import { counted, grouped } from '../../../shared/text/plural';
  import { call, follow } from '../../ipc.svelte';
  import { shell } from '../../shell/shell.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { readOut } from '../../ui/read-out';
  import MachineTable from './MachineTable.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import Progress from './Progress.svelte';

  interface Props {
    onplay: (text: string, name: string) => unknown;
  }

  const { onplay }: Props = $props();

  const opened = follow('machines:file');
  let pasting = $state(false);
  let typed = $state('');

  const file = $derived(opened.view?.file);

  function solve(name: string, text: string): Promise<void> {
    pasting = false;
    return call('machines:openText', { name, text });
  }

  const footnote = (total: Total): string =>
    total.kind === 'fewest' ? 'presses, proved fewest' : `${counted(total.machines, 'machine')} ${total.kind}`;
</script>

{#snippet ways(primary: boolean)}
  <button type="button" class={['button', { primary }]} onclick={() => call('machines:openFile')}>
    <FolderOpen /> Open a file…
  </button>
  <button type="button" class="button" onclick={() => (pasting = true)}><Clipboard /> Type or paste…</button>
{/snippet}

{#if opened.view && file?.kind === 'open'}
  {const { name, summary } = $derived(file)}
  {const { unansweredOnly } = $derived(opened.view)}
  <div class="stack tab">
    <div class="summary">
      {#each MACHINE_PARTS as part (part)}
        {const total = $derived(summary.totals[part])}
        <section class="stage" aria-label="{PART_NAMES[part]} total" aria-busy={file.searching} {@attach readOut}>
          <h2>{PART_NAMES[part]}</h2>
          <div class="inline">
            <p class="total">{countText(total, grouped)}</p>
            {#if total.kind === 'fewest'}
              <!-- A puzzle's answer box wants bare digits. -->
              <IconButton
                label="Copy the total for the {part}"
                icon={Copy}
                onclick={() => shell.copy(String(total.count), String(total.count))}
              />
            {/if}
          </div>
          <p class="muted">{footnote(total)}</p>
        </section>
      {/each}
      <div class="card about column">
        <p class="name inline" title={name}>
          <b class="clipped">{name}</b> <span class="muted">{counted(summary.machines, 'machine')}</span>
        </p>
        {#if summary.unanswered > 0}
          <label class="check">
            <input
              type="checkbox"
              bind:checked={() => unansweredOnly, (only) => call('machines:unansweredOnly', only)}
            />
            Show only the {grouped(summary.unanswered)} without an answer
          </label>
        {/if}
        <div class="cluster">{@render ways(false)}</div>
      </div>
    </div>
    {#if file.searching}<Progress progress={file.progress} />{/if}
    {#key unansweredOnly}
      <MachineTable view={opened.view} onplay={({ text, line }) => onplay(text, `${name}, line ${line}`)} />
    {/key}
  </div>
{:else if file && file.kind !== 'open'}
  <div class="card empty tab">
    <div class="stack">
      {#if file.kind === 'reading'}
        <h2>{file.name}</h2>
        <Progress progress={file.progress} />
      {:else}
        {#if file.kind === 'refused'}
          <h2>{file.name} cannot be used</h2>
          <p class="callout bad" role="alert">{file.reason}</p>
          <p>Mend it and open it again. Each line is one machine, like this:</p>
        {:else}
          <h2>Solve a whole file of machines</h2>
          <p>Open one, drop it on this window, or paste its text. Each line is one machine:</p>
        {/if}
        <pre class="stage">{EXAMPLE_MACHINE}</pre>
        <p class="muted">The lights to turn on, then what each button is wired to, then the counters' targets.</p>
        <div class="cluster">
          {@render ways(true)}
          <button
            type="button"
            class="button quiet"
            onclick={() => solve('Our machines', STARTERS.map(({ text }) => text).join('\n'))}
          >
            Try our machines
          </button>
        </div>
      {/if}
    </div>
  </div>
{/if}

{#if pasting}
  <PasteDialog bind:text={typed} onsolve={(text) => solve('Pasted text', text)} onclose={() => (pasting = false)} />
{/if}

<style>
  .tab {
    grid-column: 1 / -1;
  }

  .summary {
    display: grid;
    grid-template-columns: 1fr 1fr minmax(23rem, 1.2fr);
    gap: var(--space-3);
  }

  .summary > * {
    padding: var(--space-3) var(--space-4);
  }

  .summary h2 {
    color: var(--muted);
    font-size: var(--text-md);
  }

  .total {
    font-size: var(--text-2xl);
    font-weight: 750;
    line-height: 1.3;
    user-select: all;
  }

  .about {
    justify-content: space-between;
    gap: var(--space-1);
  }

  .name {
    white-space: nowrap;
  }

  .empty {
    display: grid;
    place-items: center;
    text-align: center;
  }

  .empty > div {
    width: min(100%, 42rem);
    gap: var(--space-4);
  }

  .empty h2 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  .empty .cluster {
    justify-content: center;
  }

  pre {
    padding: var(--space-4);
    font-size: var(--text-lg);
  }

  @container style(--small: true) {
    .summary {
      grid-template-columns: 1fr 1fr;
    }

    .about {
      grid-column: 1 / -1;
    }
  }
</style>
