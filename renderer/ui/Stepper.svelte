<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onCommands } from '../shell/commands';
  import IconButton from './IconButton.svelte';
  import { pageKeys } from './page-keys';

  /** Moves through steps 0 to `last`, by its buttons and slider, a clicker, or Undo, Redo and Restart. */
  interface Props {
    label: string;
    step: number;
    last: number;
    onstep: (step: number) => unknown;
  }

  const { label, step, last, onstep }: Props = $props();

  const turn = (by: number): unknown => onstep(Math.max(0, Math.min(last, step + by)));

  $effect(() => onCommands({ undo: () => turn(-1), redo: () => turn(1), restart: () => onstep(0) }));
</script>

<svelte:window onkeydown={pageKeys(turn)} />

<div>
  <IconButton
    label="Step back"
    shortcut="Page Up"
    icon={ChevronLeft}
    disabled={step <= 0}
    onclick={() => onstep(step - 1)}
  />
  <input
    type="range"
    aria-label={label}
    max={last}
    value={step}
    oninput={(event) => onstep(event.currentTarget.valueAsNumber)}
  />
  <IconButton
    label="Step forward"
    shortcut="Page Down"
    icon={ChevronRight}
    disabled={step >= last}
    onclick={() => onstep(step + 1)}
  />
  <span class="muted">{step} / {last}</span>
</div>

<style>
  div {
    flex: 1;
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  input {
    flex: 1;
    min-width: 4rem;
  }

  span {
    min-width: 4em;
    text-align: center;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
