<script lang="ts">
  import type { Item } from '../../../shared/course/draft';

  const { item, name, disabled = false }: { item: Item; name: string; disabled?: boolean } = $props();
</script>

<input
  type="checkbox"
  aria-label="Show {name}"
  title="Show to students"
  {disabled}
  bind:checked={() => !item.hidden, (isShown) => (item.hidden = isShown ? undefined : true)}
/>
