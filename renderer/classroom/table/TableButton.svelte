<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Table2 from '@lucide/svelte/icons/table-2';
  import { counted } from '../../../shared/text/plural';
  import { follow } from '../../ipc.svelte';
  import { tableState } from './table-state.svelte';

  const classroom = follow('classroom:state');
  const taught = $derived(classroom.view?.taught);
  const hands = $derived(taught?.hands ?? 0);

  $effect(() => () => (tableState.isOpen = false));
</script>

<button
  class={['button', hands > 0 ? 'primary' : 'quiet']}
  aria-label={hands > 0 ? `Room, ${counted(hands, 'hand')} up` : 'Room'}
  onclick={() => (tableState.isOpen = true)}
>
  {#if hands > 0}<Hand />{hands}{:else}<Table2 />Room{/if}
</button>
{#if tableState.isOpen && taught}
  {#await import('./TableDialog.svelte') then { default: TableDialog }}
    <TableDialog {taught} onclose={() => (tableState.isOpen = false)} />
  {/await}
{/if}

<style>
  button {
    flex: none;
    min-width: 5.4em;
    padding-inline: 0.6em;
  }
</style>
