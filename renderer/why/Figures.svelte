<script lang="ts">
  import type { BoardFigure } from '../../shared/why/scene';
  import Board from '../board/Board.svelte';

  /** Boards of one size, each under its caption, laid out to be as large as they can. */
  interface Props {
    figures: readonly BoardFigure[];
  }

  const { figures }: Props = $props();

  const { width, height } = $derived(figures[0].board);
  const columns = $derived(width >= 3 * height ? 1 : Math.min(figures.length, 3));
  /** Their margins keep two boards apart. */
  const axes = $derived(figures.length < 3);
  const rows = $derived(Math.ceil(figures.length / columns));
</script>

<div class="room">
  <div
    class="figures"
    style:--across={columns}
    style:--down={rows}
    style:--width={width}
    style:--height={height}
    style:--gap={axes ? 0 : '4cqw'}
  >
    {#each figures as figure, index (index)}
      {const { label, board, flipped } = $derived(figure)}
      <figure>
        <figcaption>{label}</figcaption>
        <div class="frame">
          <Board {board} {label} marks={figure.marks} {flipped} largest="9rem" {axes} />
        </div>
      </figure>
    {/each}
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    align-content: center;
    height: 100%;
  }

  .figures {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-4) var(--gap);
  }

  figcaption {
    font-size: max(var(--text-lg), var(--text-reading));
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  /* No taller than its board needs, so that the caption stays close. */
  .frame {
    --light: min(9rem, (100cqw / var(--across) - 2rem) / var(--width));
    height: min(var(--light) * var(--height) + 2.6rem, (100cqh + 1rem) / var(--down) - 3rem);
  }

  @container style(--small: true) {
    figcaption {
      font-size: var(--text-sm);
      white-space: normal;
    }
  }
</style>
