<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { isWon } from '../../shared/board/board';
  import { SPEEDS } from '../../shared/play/parts';
  import type { PlayView } from '../../shared/play/view';
  import { grouped } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';

  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  const running = $derived(view.running === 'computer');
  const over = $derived(isWon(view.puzzle));
</script>

<div class="controls" role="group" aria-label="The computer">
  <button class="button primary" aria-disabled={over} onclick={() => call('play:act', running ? 'pause' : 'run')}>
    {#if running}<Pause />Pause{:else}<Play />Run{/if}
  </button>
  <button class="button" aria-disabled={over} onclick={() => call('play:act', 'step')}>
    <StepForward />One step
  </button>
  <select
    aria-label="Speed"
    value={view.speed}
    onchange={(event) => call('play:speed', SPEEDS[event.currentTarget.selectedIndex])}
  >
    {#each SPEEDS as speed (speed)}
      <option value={speed}>{grouped(speed)} a second</option>
    {/each}
  </select>
  {#if shell.state.screens.includes('why') && shell.state.course.topics.includes('random')}
    <button class="button" onclick={() => shell.go({ screen: 'why', place: 'random' })}>Fast mode…</button>{/if}
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .controls > * {
    flex: 1 1 40%;
  }

  select {
    field-sizing: content;
    min-width: max-content;
  }
</style>
