<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  interface Props {
    concerns: string[];
    /** With this, a concern that names a line links to it. */
    online?: (line: number) => unknown;
  }

  const { concerns, online }: Props = $props();
</script>

{#if concerns.length > 0}
  <ul class="callout warn" aria-label="Concerns">
    {#each concerns as concern (concern)}
      {const line = $derived(Number(/\bline (\d+)/i.exec(concern)?.[1]))}
      <li>
        <TriangleAlert />
        <span>{concern}</span>
        {#if line && online}<button class="button" onclick={() => online(line)}>Line {line}</button>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }

  li > :global(.lucide) {
    flex: none;
    margin-top: 0.15em;
  }

  span {
    flex: 1;
  }

  button {
    flex: none;
    font-size: inherit;
  }
</style>
