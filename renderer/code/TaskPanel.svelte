<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Exercise } from '../../shared/course/course';
  import { readOutChanges } from '../ui/read-out';
  import Rich from '../ui/Rich.svelte';

  /** An exercise's examples, and its hints one at a time. */
  interface Props {
    examples: NonNullable<Exercise['examples']>;
    hints: readonly string[];
    hintsShown: number;
    onhint: () => unknown;
    ontry: (call: string) => unknown;
  }

  const { examples, hints, hintsShown, onhint, ontry }: Props = $props();
  const hasMore = $derived(hintsShown < hints.length);

  function keepInView(button: HTMLElement): void {
    if (hintsShown > 0) button.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="card stack" aria-label="Examples and hints">
  {#if examples.length > 0}
    <h2>Examples</h2>
    <ul class="bare-list">
      {#each examples as { call, result }, index (index)}
        <li class="inline">
          <p><code class="call">{call}</code> <span><Rich text={result} /></span></p>
          <button class="button" aria-label="Try {call}" onclick={() => ontry(call)}>Try</button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if hints.length > 0}
    <h2>Hints</h2>
    <ol class="bare-list stack" aria-label="Hints" {@attach readOutChanges}>
      {#each hints.slice(0, hintsShown) as text, index (index)}<li class="callout"><Rich {text} /></li>{/each}
    </ol>
    <button class="button more" aria-disabled={!hasMore} onclick={() => hasMore && onhint()} {@attach keepInView}>
      <Lightbulb />
      {hasMore ? `Show hint ${hintsShown + 1} of ${hints.length}` : 'That was the last hint'}
    </button>
  {:else if examples.length === 0}
    <p class="muted">This exercise has no examples.</p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    height: 100%;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  ul li {
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  ul p {
    flex: 1;
  }

  ul button {
    font-size: var(--text-sm);
  }

  ul + h2 {
    margin-top: var(--space-2);
  }

  .call {
    color: var(--accent);
    font-weight: 600;
  }

  span {
    display: inline-block;
  }

  ol {
    gap: var(--space-2);
  }

  ol :global(code) {
    white-space: normal;
  }

  .more {
    flex: none;
    align-self: start;
    scroll-margin: var(--space-4);
  }
</style>
