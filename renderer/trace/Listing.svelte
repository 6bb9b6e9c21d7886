<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    lines: readonly string[];
    /** The line that is running. */
    current?: number;
    /** The columns of that line that are being worked out. */
    span?: { from: number; to: number };
    /** What stands before each line. With this, the listing fills its parent's width. */
    gutter?: Snippet<[index: number]>;
  }

  const { lines, current, span, gutter }: Props = $props();

  const WORDS = /(\b(?:def|return|if|elif|else|for|while|in|and|or|not|import|from)\b|#.*|"[^"]*"|'[^']*')/;
  const classOf = (word: string): string => (word.startsWith('#') ? 'comment' : /^\w/.test(word) ? 'keyword' : 'text');
</script>

{#snippet coloured(code: string)}
  {#each code.split(WORDS) as part, at (at)}<span class={at % 2 === 1 ? classOf(part) : undefined}>{part}</span>{/each}
{/snippet}

<div class={['listing', { wide: gutter }]} role="group" aria-label="Python">
  {#each lines as line, index (index)}
    <div
      class={['line', { definition: !gutter && index > 0 && line.startsWith('def') }]}
      aria-current={index === current && 'step'}
    >
      {@render gutter?.(index)}
      {#if span && index === current}
        <pre>{@render coloured(line.slice(0, span.from))}<mark>{@render coloured(line.slice(span.from, span.to))}</mark
          >{@render coloured(line.slice(span.to))}</pre>
      {:else}
        <pre>{@render coloured(line)}</pre>
      {/if}
    </div>
  {/each}
</div>

<style>
  .listing {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding: 0.4em 0;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .wide {
    width: auto;
    background: none;
  }

  .wide pre {
    min-width: 0;
    padding-left: 8ch;
    text-indent: -8ch;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: 0.2em;
    background: var(--surface);
    color: inherit;
    outline: 1px solid var(--accent);
    outline-offset: 1px;
  }

  mark:not(:has(span:not(:empty))) {
    display: none;
  }

  .line {
    position: relative;
    display: flex;
    align-items: baseline;
    padding: 0 0.7em 0 0.5em;
    border-left: 0.25em solid transparent;
    line-height: 1.35;
  }

  .definition {
    margin-top: 0.3em;
  }

  [aria-current='step'] {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 700;
  }

  .keyword {
    color: var(--accent);
  }

  .text {
    color: var(--good);
  }

  .comment {
    color: var(--muted);
    font-style: italic;
  }

  @container style(--small: true) {
    .listing {
      overflow-x: auto;
      scrollbar-width: thin;
    }

    .listing:not(.wide) .line {
      min-width: fit-content;
    }
  }
</style>
