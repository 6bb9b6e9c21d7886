<script lang="ts">
  interface Props {
    lines: readonly string[];
    /** The line that is running. */
    current?: number;
  }

  const { lines, current }: Props = $props();

  const WORDS = /(\b(?:def|return|if|for|in)\b|#.*)/;
</script>

<div class="listing" role="group" aria-label="Python">
  {#each lines as line, index (index)}
    <pre
      class={{ definition: index > 0 && line.startsWith('def') }}
      aria-current={index === current && 'step'}>{#each line.split(WORDS) as part, at (at)}<span
          class={{ keyword: at % 2 === 1, comment: part.startsWith('#') }}>{part}</span
        >{/each}</pre>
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

  pre {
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

  .comment {
    color: var(--muted);
    font-style: italic;
  }
</style>
