<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { ChapterOutline } from '../../../shared/lesson/view';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    outline: readonly ChapterOutline[];
    current: string;
    ongo: (step: string) => void;
    onclose: () => void;
  }

  const { outline, current, ongo, onclose }: Props = $props();
</script>

{#snippet tick(done: boolean)}
  {#if done}<CircleCheck class="done" role="img" aria-label="done" />{:else}<Circle class="muted" />{/if}
{/snippet}

<Dialog title="Outline" width="60rem" {onclose}>
  <p class="muted">Go anywhere you like. A part is done when your code passes its checks.</p>
  <div class="chapters">
    {#each outline as chapter (chapter.name)}
      <section>
        <h3>{@render tick(chapter.done)}{chapter.name}: {chapter.title}</h3>
        <ol>
          {#each chapter.steps as { id, title, done } (id)}
            <li>
              <!-- svelte-ignore a11y_autofocus (a dialog opens on the item that matters) -->
              <button
                type="button"
                autofocus={id === current}
                aria-current={id === current && 'step'}
                onclick={() => ongo(id)}
              >
                {@render tick(done)}{title}
              </button>
            </li>
          {/each}
        </ol>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .chapters {
    columns: 17rem;
  }

  section {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  h3,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 1.5rem;
    padding: 0 var(--space-2);
  }

  button {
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

  section :global(.done) {
    color: var(--good);
  }
</style>
