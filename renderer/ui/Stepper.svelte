<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import IconButton from './IconButton.svelte';

  /** Moves through steps 0 to `last`, one at a time or by sliding. */
  interface Props {
    label: string;
    step: number;
    last: number;
    onstep: (step: number) => unknown;
  }

  const { label, step, last, onstep }: Props = $props();
</script>

<div>
  <IconButton label="Step back" icon={ChevronLeft} disabled={step <= 0} onclick={() => onstep(step - 1)} />
  <input
    type="range"
    aria-label={label}
    max={last}
    value={step}
    oninput={(event) => onstep(event.currentTarget.valueAsNumber)}
  />
  <IconButton label="Step forward" icon={ChevronRight} disabled={step >= last} onclick={() => onstep(step + 1)} />
  <span class="muted">{step} / {last}</span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  input {
    flex: 1;
    min-width: 4rem;
  }

  span {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
