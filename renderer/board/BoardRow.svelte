<script lang="ts">
  import type { Board, Cell } from '../../shared/board/board';
  import type { Mark } from '../../shared/board/mark';
  import { rowText } from './cells';
  import { gated } from './gated.svelte';
  import './lights.css';
  import { spokenMark } from './marks';

  interface Props {
    board: Board;
    y: number;
    marks: Mark[] | undefined;
    previewed: readonly Cell[];
    pointed: Cell | undefined;
    tabStop: Cell;
    pressable: boolean;
  }

  const props: Props = $props();

  // Each of these stays equal while this row is untouched, and then its lights are not visited at all.
  const y = gated(() => props.y);
  const lights = gated(() => rowText(props.board, y.value));
  const width = gated(() => props.board.width);
  const marks = gated(() => props.marks);
  const previewed = gated(() => (props.previewed.some((cell) => cell.y === y.value) ? props.previewed : undefined));
  const pointedX = gated(() => (props.pointed?.y === y.value ? props.pointed.x : -1));
  const tabX = gated(() => (props.tabStop.y === y.value ? props.tabStop.x : -1));
  const pressable = gated(() => props.pressable);
</script>

<div class="lights" role="row" data-y={y.value} style:--y={y.value}>
  {#each { length: width.value }, x}
    <div role="gridcell" data-label={marks.value?.[x]?.label}>
      <button
        type="button"
        class={[
          'light',
          {
            previewed: previewed.value?.some((cell) => cell.x === x && cell.y === y.value),
            pointed: x === pointedX.value,
            coloured: marks.value?.[x]?.colour,
          },
        ]}
        style:--colour={marks.value?.[x]?.colour}
        tabindex={x === tabX.value ? 0 : -1}
        aria-label="column {x}, row {y.value}"
        aria-pressed={lights.value[x] === '1'}
        aria-disabled={pressable.value ? undefined : true}
        title={(marks.value?.[x] && spokenMark(marks.value[x])) || undefined}
        data-x={x}
        data-mark={marks.value?.[x]?.kind}
        data-text={marks.value?.[x]?.text}
      ></button>
    </div>
  {/each}
</div>
