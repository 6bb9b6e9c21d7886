<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { Item } from '../../../shared/course/draft';
  import IconButton from '../../ui/IconButton.svelte';
  import { firstDifference } from '../first-difference';
  import MoveButtons from './MoveButtons.svelte';

  /** Heads an item's form. A teacher's own item can be deleted, and one of the ready course's can be put back as it was. */
  interface Props {
    kind: string;
    items: Item[];
    item: Item;
    original: Item | undefined;
    ondelete?: () => unknown;
    children?: Snippet;
  }

  const { kind, items, item, original, ondelete, children }: Props = $props();

  const restored = $derived(original && { ...original, hidden: item.hidden });

  function remove(): void {
    ondelete?.();
    items.splice(items.indexOf(item), 1);
  }
</script>

<header>
  <h2>{original ? kind[0].toUpperCase() + kind.slice(1) : `Your own ${kind}`}</h2>
  <MoveButtons {items} {item} name="this {kind}" />
  {@render children?.()}
  {#if restored}
    <IconButton
      label="Put this {kind} back as it was"
      icon={RotateCcw}
      disabled={!firstDifference(restored, item)}
      onclick={() => items.splice(items.indexOf(item), 1, structuredClone($state.snapshot(restored)))}
    />
  {:else}
    <IconButton label="Delete this {kind}" icon={Trash2} onclick={remove} />
  {/if}
</header>
{#if item.hidden}<p class="callout help">This {kind} is hidden. Tick its box to show it to students.</p>{/if}

<style>
  header {
    display: flex;
    align-items: center;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) calc(-1 * var(--space-1)) 0;
  }

  h2 {
    margin-right: auto;
  }
</style>
