<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUpFromDot from '@lucide/svelte/icons/arrow-up-from-dot';
  import RedoDot from '@lucide/svelte/icons/redo-dot';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import type { Jump } from '../../shared/ipc/stepper';
  import { grouped } from '../../shared/text/plural';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    step: number;
    steps: number;
    onjump: (jump: Jump) => unknown;
  }

  const { step, steps, onjump }: Props = $props();

  const last = $derived(steps - 1);
  const position = $derived(`Step ${grouped(step + 1)} of ${grouped(steps)}`);
  const goTo = (step: number): unknown => onjump({ to: 'step', step });
</script>

<div class="toolbar" role="group" aria-label="Stepping">
  <button class="button" aria-disabled={step === 0} title="One step back (←)" onclick={() => onjump({ to: 'back' })}>
    <ArrowLeft /> Back
  </button>
  <button
    class="button primary"
    aria-disabled={step === last}
    title="One step on (→)"
    onclick={() => onjump({ to: 'next' })}
  >
    Step <ArrowRight />
  </button>
  <button
    class="button quiet"
    aria-disabled={step === last}
    title="One step on, without going into a call (O)"
    onclick={() => onjump({ to: 'over' })}
  >
    <RedoDot /> Step over
  </button>
  <button
    class="button quiet"
    aria-disabled={step === last}
    title="Finish this call (U)"
    onclick={() => onjump({ to: 'out' })}
  >
    <ArrowUpFromDot /> Step out
  </button>
  <IconButton label="First step" icon={SkipBack} shortcut="Home" disabled={step === 0} onclick={() => goTo(0)} />
  <input
    type="range"
    aria-label="Step"
    aria-valuetext={position}
    max={last}
    value={step}
    oninput={(event) => goTo(event.currentTarget.valueAsNumber)}
  />
  <IconButton label="Last step" icon={SkipForward} shortcut="End" disabled={step === last} onclick={() => goTo(last)} />
  <span class="muted" style:min-width="{7 + 2 * grouped(steps).length}ch">{position}</span>
</div>

<style>
  input {
    flex: 1;
    min-width: 3rem;
  }

  span {
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  @container style(--small: true) {
    /* They stay in reach while the panes scroll. */
    div {
      position: sticky;
      z-index: 2;
      bottom: 0;
      gap: var(--space-1);
      padding-block: var(--space-1);
      background: var(--ground);
      font-size: var(--text-sm);
    }
  }
</style>
