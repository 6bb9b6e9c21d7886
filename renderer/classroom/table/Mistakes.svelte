<script lang="ts">
  import type { MistakeGroup } from '../../../shared/classroom/table';

  interface Props {
    groups: MistakeGroup[];
    /** The group that the table is narrowed to. */
    only: string | undefined;
    onchoose: (id: string | undefined) => void;
    onpresent: (group: MistakeGroup) => void;
  }

  const { groups, only, onchoose, onpresent }: Props = $props();
</script>

<section class="card" aria-label="Mistakes">
  <h2>Mistakes</h2>
  <ul class="bare-list">
    {#each groups as group (group.id)}
      {const { id, title, count, step } = $derived(group)}
      <li>
        <button
          class="button quiet"
          title={only === id ? 'List everybody' : 'List only these students'}
          aria-pressed={only === id}
          onclick={() => onchoose(only === id ? undefined : id)}
        >
          <b>{count}</b>
          {title}
        </button>
        {#if step}
          <button class="button quiet step" aria-keyshortcuts={step.key} onclick={() => onpresent(group)}>
            {#if step.key}<kbd aria-hidden="true">{step.key}</kbd>{/if}
            Present “{step.title}”
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if groups.length === 0}<p class="muted">Nobody here has a check that fails.</p>{/if}
</section>

<style>
  section {
    flex: 1;
    padding: var(--space-3);
    overflow-y: auto;
  }

  h2 {
    margin-bottom: var(--space-2);
  }

  li + li {
    margin-top: var(--space-1);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  .button {
    justify-content: start;
    width: 100%;
    min-height: 1.9em;
    padding: 0.1em 0.3em;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  b {
    color: var(--bad);
    font-size: var(--text-lg);
  }

  .button.step {
    color: var(--accent);
    font-size: var(--text-sm);
  }
</style>
