<script lang="ts">
  /** The calls that have not returned, piled with the newest on top. */
  interface Props {
    calls: readonly string[];
    building?: string;
    /** With this, each call is a button. */
    onpick?: (depth: number) => unknown;
    /** The place of one that stands for many. */
    fold?: number;
  }

  const { calls, building, onpick, fold }: Props = $props();
  const titleId = $props.id();
</script>

<div class="calls">
  {#if building}<p>New list: <code>{building}</code></p>{/if}
  <ol aria-labelledby={titleId}>
    {#each calls as call, depth (depth)}
      {#if depth === fold}
        <li class="fold">{call}</li>
      {:else if onpick}
        <li>
          <button title="Go to where this call began" onclick={() => onpick(depth)}><code>{call}</code></button>
        </li>
      {:else}
        <li><code>{call}</code></li>
      {/if}
    {/each}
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

  .fold {
    border-style: dashed;
    background: none;
    color: var(--muted);
    word-spacing: normal;
  }

  button {
    display: block;
    width: 100%;
    min-height: 1.3rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    white-space: normal;
    word-spacing: inherit;
    overflow-wrap: anywhere;
  }

  li:last-child {
    border-color: var(--accent);
    background: var(--accent-soft);
    font-weight: 700;
  }
</style>
