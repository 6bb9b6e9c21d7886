<script lang="ts">
  import type { ChapterOutline } from '../../../shared/lesson/view';
  import Tick from './Tick.svelte';

  interface Props {
    steps: ChapterOutline['steps'];
    current: string;
    /** In a dialog, which opens on the step that matters. */
    autofocus?: boolean;
    ongo: (step: string) => void;
  }

  const { steps, current, autofocus = false, ongo }: Props = $props();
</script>

<ol>
  {#each steps as { id, title, done } (id)}
    <li>
      <!-- svelte-ignore a11y_autofocus -->
      <button
        type="button"
        autofocus={autofocus && id === current}
        aria-current={id === current && 'step'}
        onclick={() => ongo(id)}
      >
        <Tick {done} />{title}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: var(--text-sm);
    text-align: left;
    outline-offset: -2px;
  }

  button:is(:hover, [aria-current='step']) {
    background: var(--accent-soft);
  }
</style>
