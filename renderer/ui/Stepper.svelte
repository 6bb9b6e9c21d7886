<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Seek } from '../../shared/history';
  import { onCommands } from '../shell/commands';
  import IconButton from './IconButton.svelte';
  import { pageKeys } from './page-keys';

  /** Moves through steps 0 to `last`, by its buttons and slider, a clicker, or Undo, Redo and Restart. */
  interface Props {
    label: string;
    step: number;
    last: number;
    onseek: (seek: Seek) => unknown;
  }

  const { label, step, last, onseek }: Props = $props();

  const back = (): unknown => onseek('back');
  const forward = (): unknown => onseek('forward');

  $effect(() => onCommands({ undo: back, redo: forward, restart: () => onseek('restart') }));
</script>

<svelte:window onkeydown={pageKeys((by) => (by > 0 ? forward() : back()))} />

<div class="inline">
  <IconButton label="Step back" shortcut="Page Up" icon={ChevronLeft} disabled={step <= 0} onclick={back} />
  <input
    type="range"
    aria-label={label}
    max={last}
    value={step}
    oninput={(event) => onseek(event.currentTarget.valueAsNumber)}
  />
  <IconButton label="Step forward" shortcut="Page Down" icon={ChevronRight} disabled={step >= last} onclick={forward} />
  <span class="muted">{step} / {last}</span>
</div>

<style>
  div {
    flex: 1;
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
