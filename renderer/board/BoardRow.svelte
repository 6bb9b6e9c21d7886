<script lang="ts">
  import type { Board, Cell } from '../../shared/board/board';
  import { rowText } from './cells';
  import './lights.css';
  import { type Mark, spokenMark } from './marks';

  interface Props {
    board: Board;
    y: number;
    marks: Mark[] | undefined;
    colours: readonly (string | undefined)[] | undefined;
    previewed: readonly Cell[];
    pointed: Cell | undefined;
    tabStop: Cell;
    pressable: boolean;
  }

  const props: Props = $props();

  // Each of these stays equal while this row is untouched, and then its lights are not visited at all.
  const y = $derived(props.y);
  const lights = $derived(rowText(props.board, y));
  const width = $derived(lights.length);
  const marks = $derived(props.marks);
  const colours = $derived(props.colours?.slice(y * width, (y + 1) * width));
  const previewed = $derived(props.previewed.some((cell) => cell.y === y) ? props.previewed : undefined);
  const pointedX = $derived(props.pointed?.y === y ? props.pointed.x : -1);
  const tabX = $derived(props.tabStop.y === y ? props.tabStop.x : -1);
  const pressable = $derived(props.pressable);
</script>

<div class="lights" role="row" data-y={y} style:--y={y}>
  {#each { length: width }, x}
    <div role="gridcell">
      <button
        type="button"
        class={[
          'light',
          {
            previewed: previewed?.some((cell) => cell.x === x && cell.y === y),
            pointed: x === pointedX,
            coloured: colours?.[x],
          },
        ]}
        style:--colour={colours?.[x]}
        tabindex={x === tabX ? 0 : -1}
        aria-label="column {x}, row {y}"
        aria-pressed={lights[x] === '1'}
        aria-disabled={pressable ? undefined : true}
        title={marks?.[x] && spokenMark(marks[x])}
        data-x={x}
        data-mark={marks?.[x]?.kind}
        data-text={marks?.[x]?.text}
      ></button>
    </div>
  {/each}
</div>
