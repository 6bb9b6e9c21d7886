<script lang="ts">
  import { messageOf } from '../../../shared/input-error';
  import {
    LARGEST_SET,
    MOST_VERSIONS,
    type Sheet,
    type WorksheetOrder,
    type WorksheetPart,
  } from '../../../shared/lesson/worksheet';
  import { call } from '../../ipc.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SheetPage from './SheetPage.svelte';

  interface Props {
    /** The name of the chapter in view, which is the part offered first. */
    chapter: string;
    parts: WorksheetPart[];
    onclose: () => void;
  }

  const { chapter, parts, onclose }: Props = $props();

  const KINDS = [
    { value: 'boards', label: 'Boards' },
    { value: 'tracing', label: 'Tracing code' },
  ] as const;
  const COPIES = [
    { value: 'worksheet', label: 'Worksheet' },
    { value: 'key', label: 'Answer key' },
  ] as const;

  let part = $derived((parts.find(({ label }) => label === chapter) ?? parts[0]).value);
  let kind: WorksheetOrder['kind'] = $state('boards');
  let copy: WorksheetOrder['copy'] = $state('worksheet');
  let versions = $state(4);
  let set = $state(1);
  let preview: Sheet | undefined = $state.raw();
  let outcome: { tone: 'good' | 'bad'; text: string } | undefined = $state.raw();
  let busy = $state(false);

  const order = $derived({ part, kind, versions, set, copy });
  const validSet = $derived(Number.isInteger(set) && set >= 1 && set <= LARGEST_SET);

  $effect(() => {
    outcome = undefined;
    if (validSet) void call('lesson:sheets', order).then(([first]) => (preview = first));
  });

  async function send(channel: 'lesson:saveSheets' | 'lesson:printSheets'): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      const path = await call(channel, order);
      outcome = path ? { tone: 'good', text: `Saved ${path}` } : undefined;
    } catch (error) {
      outcome = { tone: 'bad', text: messageOf(error) };
    } finally {
      busy = false;
    }
  }
</script>

<Dialog title="Worksheets" width="50rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <Segmented label="Part" options={parts} value={part} onchange={(value) => (part = value)} />
      <Segmented label="Tasks" options={KINDS} value={kind} onchange={(value) => (kind = value)} />
      <label class="field">
        Versions, one page each
        <select bind:value={versions}>
          {#each { length: MOST_VERSIONS }, index}<option value={index + 1}>{index + 1}</option>{/each}
        </select>
      </label>
      <label class="field">
        Set number, from 1 to {LARGEST_SET}
        <input type="number" min="1" max={LARGEST_SET} aria-invalid={!validSet} bind:value={set} />
      </label>
      <p class="muted">Another number gives other tasks. The same number always gives the same ones, and their key.</p>
      <Segmented label="Copy" options={COPIES} value={copy} onchange={(value) => (copy = value)} />
      <div role="status">
        {#if outcome}<p class="callout {outcome.tone}">{outcome.text}</p>{/if}
      </div>
      <div class="cluster send">
        <button
          type="button"
          class="button primary"
          disabled={!validSet}
          aria-disabled={busy}
          onclick={() => send('lesson:saveSheets')}
        >
          Save as PDF…
        </button>
        <button
          type="button"
          class="button"
          disabled={!validSet}
          aria-disabled={busy}
          onclick={() => send('lesson:printSheets')}
        >
          Print…
        </button>
      </div>
    </div>
    <div class="preview" role="img" aria-label="A preview of the first page">
      {#if preview}<SheetPage sheet={preview} />{/if}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-5);
  }

  .send {
    margin-top: auto;
  }

  .preview {
    box-sizing: content-box;
    width: 47em;
    height: 65em;
    padding: 3em;
    border: 1px solid var(--line-strong);
    background: #fff;
    font-size: 0.44rem;
  }
</style>
