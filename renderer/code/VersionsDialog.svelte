<script lang="ts">
  import type { Exercise } from '../../shared/course/course';
  import type { VersionSummary } from '../../shared/ipc/code';
  import { counted } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import CodeListing from '../editor/CodeListing.svelte';

  interface Props {
    exercises: readonly Exercise[];
    /** The version to show at first, if not the newest. */
    first?: number;
    onclose: () => void;
  }

  const { exercises, first, onclose }: Props = $props();

  let versions: VersionSummary[] = $state.raw([]);
  let chosen: { id: number; text: string } | undefined = $state.raw();

  const timeOf = (savedAt: number): string =>
    new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  async function choose(id: number): Promise<void> {
    chosen = { id, text: await call('code:version', { id }) };
  }

  async function restore(): Promise<void> {
    if (chosen) await call('code:restore', { id: chosen.id });
    onclose();
  }

  void call('code:versions').then((list) => {
    versions = list;
    return choose(first ?? list[0].id);
  });
</script>

<Dialog title="Earlier versions" width="58rem" {onclose}>
  <div class="columns">
    <ul aria-label="Versions">
      {#each versions as { id, savedAt, reason, lines, passed = [] } (id)}
        {const titles = $derived(exercises.filter((each) => passed.includes(each.id)).map(({ title }) => title))}
        <li>
          <button
            aria-current={id === chosen?.id}
            onclick={() => choose(id)}
            {@attach (button) => (id === first ? button.scrollIntoView({ block: 'nearest' }) : undefined)}
          >
            <strong>{reason}</strong>
            <span class="muted">{savedAt > 0 ? `${timeOf(savedAt)}, ` : ''}{counted(lines, 'line')}</span>
            {#if titles.length > 0}<span class="passed">The last to pass {titles.join(', ')}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if chosen}<CodeListing source={chosen.text} label="The chosen version" />{/if}
  </div>
  {#snippet actions()}
    <p class="muted">Restoring keeps the code you have now, as another version.</p>
    <button class="button primary" onclick={restore}>Restore this version</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / min(17rem, 35%) minmax(0, 1fr);
    gap: var(--space-3);
    height: 60vh;
    min-height: 0;
  }

  ul {
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  li button[aria-current='true'] {
    background: var(--accent-soft);
  }

  span {
    font-size: var(--text-sm);
  }

  .passed {
    color: var(--good);
  }

  p {
    flex: 1;
  }
</style>
