<script lang="ts" generics="Entry">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import AddButton from './AddButton.svelte';

  /** A short list inside a form, such as hints or cases, to which the teacher adds. */
  interface Props {
    /** "hint". */
    noun: string;
    addLabel: string;
    entries: Entry[] | undefined;
    blank: () => Entry;
    children: Snippet<[entry: Entry, index: number]>;
  }

  let { noun, addLabel, entries = $bindable(), blank, children }: Props = $props();
</script>

{#each entries ?? [] as entry, index (index)}
  <div class="entry" role="group" aria-label="{noun[0].toUpperCase()}{noun.slice(1)} {index + 1}">
    <div class="stack">{@render children(entry, index)}</div>
    <IconButton label="Remove {noun} {index + 1}" icon={X} onclick={() => (entries = entries?.toSpliced(index, 1))} />
  </div>
{/each}
<AddButton label={addLabel} to={entries} onclick={() => (entries = [...(entries ?? []), blank()])} />

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: var(--space-2) 0 var(--space-2) var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .stack {
    gap: var(--space-2);
  }
</style>
