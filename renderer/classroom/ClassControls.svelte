<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { FOLLOW } from '../../shared/screens';
  import { shell } from '../shell/shell.svelte';
  import { announce } from '../ui/announce';
  import HandButton from './HandButton.svelte';
  import TableButton from './table/TableButton.svelte';

  const { joined, taught, showsStatus, isPresented } = $derived(shell.state.classroom);
  /** The lesson has its own offer. Nobody is ever taken away from another screen. */
  const offersFollow = $derived(
    isPresented && shell.state.screens.includes('lesson') && shell.destination.screen !== 'lesson',
  );

  $effect(() => {
    if (offersFollow) announce('Your teacher is presenting. Follow is in the top bar.');
  });
</script>

{#if taught}<TableButton />{/if}
{#if offersFollow}
  <button class="button primary" title="Your teacher is presenting the lesson" onclick={() => shell.go(FOLLOW)}>
    <Presentation />Follow
  </button>
{/if}
{#if joined ?? showsStatus}<HandButton />{/if}

<style>
  button {
    flex: none;
    margin-right: var(--space-1);
    padding-inline: 0.6em;
  }
</style>
