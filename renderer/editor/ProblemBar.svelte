<script lang="ts">
  import type { Problem } from '../../shared/python/problem';
  import { readOut } from '../ui/read-out';

  /** Says in words what the editor has underlined: the problem at the cursor, or else the first. */
  interface Props {
    problems: readonly Problem[];
    cursor: { line: number; column: number };
    onshow: (problem: Problem) => unknown;
    onmakeplain: () => unknown;
  }

  const { problems, cursor, onshow, onmakeplain }: Props = $props();

  const onLine = $derived(problems.filter(({ line }) => line === cursor.line));
  const problem = $derived(onLine.findLast(({ start }) => start <= cursor.column) ?? onLine.at(0) ?? problems.at(0));
  const next = $derived(problem && problems[(problems.indexOf(problem) + 1) % problems.length]);
  const strays = $derived(problems.filter(({ plain }) => plain !== undefined).length);
</script>

<div role="status" aria-label="Problems" {@attach readOut}>
  {#if problem && next}
    <div class="inline">
      <button class="button" data-read onclick={() => onshow(problem)}>Line {problem.line}</button>
      <p>{problem.message}</p>
      {#if problem.plain !== undefined}
        <button class="button" onclick={onmakeplain}>{strays > 1 ? 'Fix them all' : 'Fix it'}</button>
      {/if}
      {#if next !== problem}
        <button class="button" title="Go to the next (F8)" onclick={() => onshow(next)}>
          {problems.length - 1} more
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .inline {
    padding: var(--space-2);
    background: var(--bad-soft);
    font-size: var(--text-sm);
  }

  p {
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
