<script lang="ts">
  const { caption, text }: { caption: string; text: string } = $props();
</script>

<figure>
  <figcaption>{caption}</figcaption>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <pre tabindex="0">{text}</pre>
</figure>

<style>
  figure {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  figcaption {
    color: var(--muted);
    font-weight: 700;
  }

  pre {
    max-height: 9lh;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--sunken);
    white-space: pre-wrap;
    outline-offset: -3px;
  }
</style>
