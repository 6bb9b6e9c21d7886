<script lang="ts">
  import type { PlayView } from '../../shared/play/view';
  import Advice from '../ui/Advice.svelte';
  import ComputerControls from './ComputerControls.svelte';
  import DeadEndAdvice from './DeadEndAdvice.svelte';
  import HintAdvice from './HintAdvice.svelte';
  import { PART_TEXT } from './part-text';
  import WinAdvice from './WinAdvice.svelte';

  interface Props {
    view: PlayView;
    editing: boolean;
    showingWayOut: boolean;
  }

  let { view, editing = $bindable(), showingWayOut = $bindable() }: Props = $props();

  const status = $derived(view.status);
  const EDIT_VERDICTS = {
    open: 'This board can be won.',
    won: 'Every light is on.',
    'already on': 'Every light is on.',
    'dead end': 'This board is a dead end.',
  };
</script>

<div class="card stack">
  <div>
    <h1>{PART_TEXT[view.part].title}</h1>
    <p class="muted">{PART_TEXT[view.part].rule}</p>
  </div>
  {#if view.part === 4}<ComputerControls {view} />{/if}
  <div role="status" aria-live={view.running ? 'off' : 'polite'}>
    {#if editing}
      <Advice title="Editing: a click changes one light">
        {EDIT_VERDICTS[status.kind]}
        {#snippet actions()}
          <button class="button primary" onclick={() => (editing = false)}>Done</button>
        {/snippet}
      </Advice>
    {:else if status.kind === 'won'}
      <WinAdvice {view} result={status.result} />
    {:else if status.kind === 'already on'}
      <Advice title="Every light is on already">That takes 0 presses. Deal a new board, or edit this one.</Advice>
    {:else if status.kind === 'dead end'}
      <DeadEndAdvice {view} proof={status.proof} bind:showingWayOut />
    {:else}
      <HintAdvice {view} hint={status.hint} />
    {/if}
  </div>
</div>

<style>
  p {
    margin-top: var(--space-1);
    line-height: 1.3;
  }
</style>
