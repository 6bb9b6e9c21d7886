<script lang="ts">
  /** The calls that have not returned, piled with the newest on top. */
  interface Props {
    calls: readonly string[];
    building?: string;
  }

  const { calls, building }: Props = $props();
  const titleId = $props.id();
</script>

<div class="calls">
  {#if building}<p>New list: <code>{building}</code></p>{/if}
  <ol aria-labelledby={titleId}>
    {#each calls as call, depth (depth)}<li><code>{call}</code></li>{/each}
  </ol>
  <p id={titleId} class="muted">Calls in progress, newest on top</p>
</div>

<style>
  .calls {
    display: grid;
    gap: 0.3em;
    margin-top: auto;
    font-size: 0.84em;
  }

  ol {
    display: flex;
    flex-direction: column-reverse;
    gap: 0.2em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.15em 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: 0.35em;
    background: var(--sunken);
    white-space: nowrap;
    word-spacing: -0.3em;
  }

  li:last-child {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 700;
  }
</style>
