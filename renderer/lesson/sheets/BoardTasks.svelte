<script lang="ts">
  import type { BoardTask } from '../../../shared/lesson/worksheet';
  import Rich from '../../ui/Rich.svelte';
  import PaperBoard from './PaperBoard.svelte';

  interface Props {
    tasks: readonly BoardTask[];
  }

  const { tasks }: Props = $props();

  const grids = $derived(tasks[0].board.height > 1);
</script>

<p>
  A full disc is on, and a small ring is off. A press flips a light and its neighbours{grids
    ? ' to the north, east, south and west'
    : ''}, and nothing wraps around. To win, turn every light on.
  {#if grids}A light is named by its column and then its row: (x, y).{/if}
</p>
<ol class={['bare-list', { grids }]}>
  {#each tasks as { ask, board, marks, answer, code }, index (index)}
    <li>
      <p><b>{index + 1}.</b> <Rich text={ask} /></p>
      <div class="work">
        <PaperBoard {board} {marks} />
        <p class="small">Board code<br /><code>{code}</code></p>
      </div>
      <p class="answer"><Rich text={answer} /></p>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1;
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.7em 2em;
    margin-top: 0.4em;
  }

  .grids {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    row-gap: 1.2em;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }

  .work {
    display: flex;
    align-items: start;
    justify-content: space-between;
    text-align: right;
  }

  .answer {
    flex: 1;
    border-bottom: var(--rule);
  }

  .grids .answer :global(code) {
    font-size: 0.85em;
  }

  .small {
    font-size: 0.85em;
  }
</style>
