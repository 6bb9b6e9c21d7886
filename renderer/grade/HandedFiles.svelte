<script lang="ts">
  import type { FileAccount } from '../../shared/grading/student';

  interface Props {
    files: FileAccount[];
    hidden: boolean;
    /** The teacher wants this path graded. */
    onpick: (path: string) => unknown;
    /** The teacher wants only to read the file at this index. */
    onread: (at: number) => unknown;
  }

  const { files, hidden, onpick, onread }: Props = $props();
</script>

<section class="card stack" aria-label="Files">
  <h3>Handed in</h3>
  <ul class="stack">
    {#each files as { path, name, use, reason }, at (at)}
      <li>
        <div>
          <code title={hidden ? undefined : path}>{name}</code>
          <p class="muted">{use === 'graded' ? 'This is the file that counts.' : reason}</p>
        </div>
        {#if use === 'spare'}<button class="button" aria-label="Read {name}" onclick={() => onread(at)}>
            Read
          </button><button class="button" onclick={() => onpick(path)}>Grade this one</button>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  div {
    flex: 1;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
