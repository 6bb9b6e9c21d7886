<script lang="ts">
  import type { Mark } from '../../shared/board/mark';
  import type { PlayView } from '../../shared/play/view';
  import { counted } from '../../shared/text/plural';
  import { spokenMarks } from '../board/spoken';
  import PressCount from '../ui/PressCount.svelte';
  import { readOutChanges } from '../ui/read-out';

  interface Props {
    view: PlayView;
    marks?: readonly Mark[];
  }

  const { view, marks = [] }: Props = $props();

  const facts = $derived([
    view.puzzle.height > 1 ? `${view.puzzle.width} × ${view.puzzle.height}` : counted(view.puzzle.width, 'light'),
    ...(view.puzzle.wrap ? ['edges wrap around'] : []),
    ...(view.seed === undefined ? [] : [`seed ${view.seed}`]),
  ]);

  /** What a sighted player sees at a glance. The computer's presses would be a flood, so they go unsaid. */
  const spoken = $derived.by(() => {
    if (view.running) return '';
    const { lights } = view.puzzle;
    return `${lights.reduce((sum, light) => sum + light, 0)} of ${lights.length} lights on.`;
  });
</script>

<div class="caption">
  <!-- The launch benchmark reads when this was painted. -->
  <p {...{ elementtiming: 'playable' }}>{facts.join(' · ')}</p>
  <PressCount presses={view.presses} />
  <div class="visually-hidden" {@attach readOutChanges}>
    <p>{spoken}</p>
    <p>{spokenMarks(view.puzzle, marks)}</p>
  </div>
</div>

<style>
  .caption {
    flex: none;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    height: 2.9rem;
    padding: var(--space-2) var(--space-5) 0;
    contain: strict;
    color: var(--muted);
    white-space: nowrap;
  }
</style>
