<script lang="ts">
  import type { MachineChoice, MachineGameView } from '../../shared/machines/game';
  import { call } from '../ipc.svelte';

  interface Props {
    game: MachineGameView;
  }

  const { game }: Props = $props();

  const starters = $derived(game.choices.filter(({ starter }) => starter));
  const own = $derived(game.choices.filter(({ starter }) => !starter));

  function labelOf({ name, won }: MachineChoice): string {
    if (won.length === 0) return name;
    return `${name} (${won.length === 1 ? won[0] : 'both parts'} won)`;
  }
</script>

<select
  aria-label="Machine"
  value={game.text}
  onchange={({ currentTarget }) => call('machines:choose', { text: currentTarget.value })}
>
  <optgroup label="From easy to hard">
    {#each starters as choice, index (choice.text)}
      <option value={choice.text}>{index + 1}. {labelOf(choice)}</option>
    {/each}
  </optgroup>
  {#if own.length > 0}
    <optgroup label="Your own">
      {#each own as choice (choice.text)}<option value={choice.text}>{labelOf(choice)}</option>{/each}
    </optgroup>
  {/if}
</select>

<style>
  select {
    font-weight: 600;
    text-overflow: ellipsis;
  }

  @container style(--small: true) {
    select {
      grid-column: 1 / -1;
    }
  }
</style>
