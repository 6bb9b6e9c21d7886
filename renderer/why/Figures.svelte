<script lang="ts">
  import type { Figure } from '../../shared/lights/scene';
  import Board from '../board/Board.svelte';

  /** Boards of one size, each under its caption, laid out to be as large as they can. */
  interface Props {
    figures: readonly Figure[];
  }

  const { figures }: Props = $props();

  const { width, height } = $derived(figures[0].board);
  const columns = $derived(width >= 3 * height ? 1 : Math.min(figures.length, 3));
  const rows = $derived(Math.ceil(figures.length / columns));
</script>

<div class="room">
  <div class="figures" style:--across={columns} style:--down={rows} style:--width={width} style:--height={height}>
    {#each figures as { label, board, marks, flipped, solid }, index (index)}
      <figure class={{ solid }}>
        <figcaption>{label}</figcaption>
        <div class="frame">
          <Board {board} {label} {marks} {flipped} axes={figures.length < 3} />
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
    gap: var(--space-4);
  }

  figcaption {
    font-size: var(--text-lg);
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }

  /* No taller than its board needs, so that the caption stays close. */
  .frame {
    --light: min(7.5rem, (100cqw / var(--across) - 2rem) / var(--width));
    height: min(var(--light) * var(--height) + 2.6rem, (100cqh + 1rem) / var(--down) - 3rem);
  }

  /* Here nearly every light has a letter or a count, and its lamp must still show. */
  .frame :global(.light[data-text]::after) {
    top: 0;
    left: 0;
    font-size: max(var(--cell) * 0.26, min(0.8rem, var(--cell) * 0.4));
    line-height: 1.4;
    min-width: 1.4em;
    translate: -8% -8%;
  }

  .frame :global(.light[data-mark='area']::before) {
    background: none;
  }

  .frame :global(.light[data-mark='area'][data-text]::before) {
    border: 0;
  }

  .solid :global(.light) {
    background: var(--mark, var(--tile));
  }
</style>
