<script lang="ts">
  import { showDifferences, showMarked, type Side } from './side-by-side';

  /**
   * Two Python texts to read together. Their differences are marked and lined up, unless a side has `markedLines` of its
   * own. It fills its parent, which must have a height.
   */
  interface Props {
    left: Side;
    right: Side;
  }

  const { left, right }: Props = $props();

  // A view that comes again with the same texts must not take the reader back to the top.
  const drawn = $derived(JSON.stringify([left, right]));

  function show(parent: HTMLElement): () => void {
    const sides = JSON.parse(drawn) as [Side, Side];
    return (sides.some(({ markedLines }) => markedLines) ? showMarked : showDifferences)(parent, sides);
  }
</script>

<div class="sides">
  <p title={left.title}>{left.title}</p>
  <p title={right.title}>{right.title}</p>
  <div class="texts" {@attach show}></div>
</div>

<style>
  .sides {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .sides:focus-within {
    border-color: var(--accent);
  }

  p {
    margin: 0;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    background: var(--sunken);
    font-size: var(--text-sm);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .texts {
    display: flex;
    grid-column: 1 / -1;
    min-height: 0;
  }

  .texts > :global(*) {
    flex: 1;
    min-width: 0;
  }

  p + p,
  .texts :global(:is(.cm-editor + .cm-editor, .cm-mergeViewEditor + .cm-mergeViewEditor)) {
    border-inline-start: 1px solid var(--line);
  }

  .texts :global(.cm-line.cm-chosen) {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }

  .texts :global(.cm-merge-a) {
    --change: var(--bad);
    --change-soft: var(--bad-soft);
  }

  .texts :global(.cm-merge-b) {
    --change: var(--good);
    --change-soft: var(--good-soft);
  }

  .texts :global(.cm-editor .cm-changedLine) {
    background: var(--change-soft);
    box-shadow: inset 3px 0 var(--change);
  }

  .texts :global(.cm-editor .cm-changedText) {
    background: none;
    box-shadow: 0 2px var(--change);
  }
</style>
