<script lang="ts">
  import { type Board, cellAt, litCells } from '../../../shared/board/board';
  import type { Mark } from '../../../shared/board/mark';

  /** A board in black and white, for a photocopier. One unit is one light, and row 0 is at the bottom. */
  interface Props {
    board: Board;
    marks: readonly Mark[];
  }

  const { board, marks }: Props = $props();

  const LIGHT_EM = 2.7;
  const AXIS = 0.55;

  const { width, height } = $derived(board);
  const top = (y: number): number => height - 1 - y;
</script>

<svg
  role="img"
  aria-label="A board {width} wide and {height} high, with {litCells(board).length} lights on"
  viewBox="{-AXIS} -0.05 {width + AXIS + 0.05} {height + AXIS}"
  style:width="{(width + AXIS) * LIGHT_EM}em"
>
  {#each board.lights as light, index (index)}
    {const { x, y } = $derived(cellAt(board, index))}
    <rect {x} y={top(y)} width="1" height="1" />
    <circle cx={x + 0.5} cy={top(y) + 0.5} r={light ? 0.28 : 0.12} class={{ on: light }} />
  {/each}
  {#each marks as { cell: { x, y }, kind } (`${x} ${y}`)}
    <rect class="mark" x={x + 0.09} y={top(y) + 0.09} width="0.82" height="0.82" rx={kind === 'press' ? 0.41 : 0} />
  {/each}
  {#each { length: width }, x}<text x={x + 0.5} y={height + 0.4}>{x}</text>{/each}
  {#each { length: height > 1 ? height : 0 }, y}<text x="-0.28" y={top(y) + 0.62}>{y}</text>{/each}
</svg>

<style>
  rect,
  circle {
    fill: none;
    stroke: #000;
    stroke-width: 0.02;
  }

  .on {
    fill: #000;
  }

  .mark {
    stroke: #2b52cf;
    stroke-width: 0.07;
  }

  text {
    font: 0.33px var(--mono);
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
