<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import TimerReset from '@lucide/svelte/icons/timer-reset';
  import type { NotesView } from '../../../shared/lesson/view';
  import IconButton from '../../ui/IconButton.svelte';
  import { control } from '../presenter-keys';

  /** The time so far, beside the plan. */
  type Props = Pick<NotesView, 'timer' | 'plan'>;

  const { timer, plan }: Props = $props();

  let now = $state(Date.now());

  const running = $derived(timer.kind === 'running');
  const minutes = $derived(Math.max(0, timer.kind === 'running' ? now - timer.startedAt : timer.elapsedMs) / 60_000);
  const behind = $derived(Math.floor(minutes - plan.to));

  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticking);
  });

  function clock(minutes: number): string {
    const seconds = Math.floor(minutes * 60);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
</script>

<div class="clock">
  <p class="muted">
    Planned: {plan.minutes} min, until {clock(plan.to)}
    {#if behind > 0}<b>{behind} min behind</b>{/if}
  </p>
  <span role="timer" aria-label="Time so far">{clock(minutes)}</span>
  <IconButton
    label={running ? 'Pause the timer' : 'Resume the timer'}
    icon={running ? Pause : Play}
    onclick={() => control('pauseTimer')}
  />
  <IconButton label="Restart the timer" icon={TimerReset} onclick={() => control('restartTimer')} />
</div>

<style>
  .clock {
    flex: none;
    display: flex;
    align-items: center;
  }

  p {
    display: grid;
    font-size: var(--text-sm);
    text-align: right;
  }

  b {
    color: var(--warn);
  }

  span {
    margin: 0 var(--space-2) 0 var(--space-4);
    font: 700 var(--text-2xl) var(--mono);
  }
</style>
