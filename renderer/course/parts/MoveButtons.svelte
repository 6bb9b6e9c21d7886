<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { tick } from 'svelte';
  import type { Item } from '../../../shared/course/draft';
  import IconButton from '../../ui/IconButton.svelte';

  const { items, item, name }: { items: Item[]; item: Item; name: string } = $props();

  const at = $derived(items.indexOf(item));

  async function moveTo(to: number): Promise<void> {
    // A row that is moved loses the focus, and the keyboard may have further to move it.
    const button = document.activeElement;
    items.splice(to, 0, ...items.splice(at, 1));
    await tick();
    if (button instanceof HTMLElement) button.focus();
  }
</script>

<IconButton label="Move {name} earlier" icon={ArrowUp} disabled={at === 0} onclick={() => moveTo(at - 1)} />
<IconButton
  label="Move {name} later"
  icon={ArrowDown}
  disabled={at === items.length - 1}
  onclick={() => moveTo(at + 1)}
/>
