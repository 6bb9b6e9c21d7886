<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { PythonConsole } from './python-console.svelte';

  interface Props {
    python: PythonConsole;
    /** Lines to offer while there is nothing to see. */
    trials: readonly string[];
    ontry: (line: string) => unknown;
  }

  const { python, trials, ontry }: Props = $props();
  const wantsClick = $derived(python.status === 'wants click');

  /** In a low window, typing at the prompt has scrolled the board out of sight. */
  function showForClick(stage: HTMLElement): void {
    if (wantsClick) stage.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class={['stage', { wantsClick }]} aria-label="The program's board" {@attach showForClick}>
  {#if python.picture}
    <div class="board">
      <Board
        {...python.picture}
        label="Shown by the program"
        largest="5.5rem"
        onpress={wantsClick ? (cell) => python.click(cell) : undefined}
      />
    </div>
  {:else}
    <p class="empty muted">Whatever the program passes to <code>show</code> is drawn here.</p>
  {/if}
  <div class="below">
    {#if wantsClick}
      <p>{python.question || 'Click a light.'}</p>
    {:else if !python.isBusy}
      {#each trials as trial (trial)}
        <button class="button" onclick={() => ontry(trial)}>Try <code>{trial}</code></button>
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-3);
  }

  .wantsClick {
    border-color: var(--accent);
  }

  /* csplot's colours, which the handout speaks of: 0 is white and 1 is red. */
  .board {
    --tile: #ffffff;
    --lamp-off: #8b93ab;
    --lamp-core: #ff8577;
    --lamp: #f01f1f;
    --lamp-rim: #d30f1c;
    --lamp-glow: #ff2a2a66;
  }

  .empty {
    place-self: center;
    text-align: center;
  }

  .below {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 2.35em;
    max-height: 5.5em;
    font-size: var(--text-sm);
  }

  .below p {
    max-height: 3lh;
    overflow: hidden;
    font-size: var(--text-md);
  }

  button {
    max-width: 100%;
  }

  button code {
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
  }

  @container style(--small: true) {
    button {
      white-space: nowrap;
    }
  }
</style>
