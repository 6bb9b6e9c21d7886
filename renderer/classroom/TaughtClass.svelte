<script lang="ts">
  import type { TaughtView } from '../../shared/ipc/classroom';
  import { call } from '../ipc.svelte';
  import { tableState } from './table/table-state.svelte';

  interface Props {
    taught: TaughtView;
    hidesNames: boolean;
    attempt: (request: Promise<void>) => void;
    onclose: () => void;
  }

  const { taught, hidesNames, attempt, onclose }: Props = $props();

  function showTable(): void {
    onclose();
    tableState.isOpen = true;
  }

  /** Grade shows its own progress, behind this dialog. */
  function grade(): void {
    void call('grade:takeOpenedClass');
    onclose();
  }
</script>

<p>Students press <strong>Class</strong>, then <strong>Join a class…</strong>, and choose this folder:</p>
<code class="folder">{taught.folder}</code>
<dl>
  <div>
    <dt>Class code</dt>
    <dd><code>{taught.code}</code></dd>
  </div>
  <div>
    <dt>Joined</dt>
    <dd>{taught.joined}</dd>
  </div>
  <div>
    <dt>Handed in</dt>
    <dd>{taught.handedIn}</dd>
  </div>
</dl>
{#if taught.trouble}
  <p class="callout warn" role="status">The folder cannot be used, because {taught.trouble.why}.</p>
  <div>
    <button class="button" onclick={() => attempt(call('classroom:choose', { wants: 'passphrase' }))}>
      Choose another folder…
    </button>
  </div>
{/if}
<label class="check">
  <input
    type="checkbox"
    checked={hidesNames}
    onchange={({ currentTarget }) => call('classroom:hideNames', { hidden: currentTarget.checked })}
  />
  Hide names in the room’s table, for a projector
</label>
<div class="cluster actions">
  <button class="button" onclick={() => call('classroom:close')}>Close the class</button>
  <button class="button" disabled={taught.handedIn === 0} onclick={grade}>Grade the hand-ins</button>
  <button class="button primary" onclick={showTable}>See the room</button>
</div>

<style>
  .folder {
    overflow-wrap: anywhere;
  }

  dl {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    margin: 0;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  dd {
    margin: 0;
    font-size: var(--text-xl);
    font-weight: 700;
  }

  .actions {
    justify-content: end;
  }
</style>
