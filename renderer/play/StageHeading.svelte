<script lang="ts">
  import type { PlayView } from '../../shared/play/view';
  import { grouped } from '../../shared/text/plural';
  import { PART_TEXT } from './part-text';

  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  const text = $derived(PART_TEXT[view.part]);

  /** What a sighted player sees at a glance. The computer's presses would be a flood, so they go unsaid. */
  const spoken = $derived.by(() => {
    if (view.running) return '';
    const { lights } = view.board;
    return `${lights.reduce((sum, light) => sum + light, 0)} of ${lights.length} lights on.`;
  });
</script>

<div class="heading">
  <div>
    <h1>{text.title}</h1>
    <p class="muted">{text.rule}{view.wrap ? ' The edges wrap around.' : ''}</p>
  </div>
  <p class="count"><b>{grouped(view.presses)}</b> {view.presses === 1 ? 'press' : 'presses'}</p>
  <p class="visually-hidden" aria-live="polite">{spoken}</p>
</div>

<style>
  .heading {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5) var(--space-2);
  }

  .count {
    color: var(--muted);
    font-size: var(--text-sm);
    line-height: 1.1;
    text-align: end;
  }

  b {
    display: block;
    color: var(--ink);
    font-size: var(--text-2xl);
    font-variant-numeric: tabular-nums;
  }
</style>
