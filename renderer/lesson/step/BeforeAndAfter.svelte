<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rows } from '../../../shared/lesson/rows';
  import { listText } from '../../../shared/lesson/spots';
  import LessonBoard from './LessonBoard.svelte';

  /** A live board, under the row that it was made from if there is one. The board keeps its focus when that comes. */
  interface Props {
    before: Rows | undefined;
    children: Snippet;
  }

  const { before, children }: Props = $props();
</script>

<div class="space">
  <div class={['rows', { pair: before }]} style:--columns={before?.[0].length}>
    {#if before}
      <span aria-hidden="true">Before</span>
      <div role="img" aria-label="Before: {listText(before[0])}">
        <div class="fill" inert aria-hidden="true">
          <LessonBoard view={{ rows: before, marks: [], touched: false }} axes={false} />
        </div>
      </div>
      <span>After</span>
    {/if}
    <div class="fill live">{@render children()}</div>
  </div>
</div>

<style>
  .space {
    container-type: size;
    height: 100%;
  }

  .rows,
  .fill {
    height: 100%;
  }

  /* Both rows get lights of one size, so that each light stands over what it became. */
  .pair {
    --names: 3.6rem;
    --axis: 1.6rem;
    --light: round(down, min(9rem, (100cqw - var(--names)) / var(--columns), (100cqh - var(--axis)) / 2), 1px);
    display: grid;
    grid-template: var(--light) var(--light) var(--axis) / var(--names) calc(var(--light) * var(--columns));
    place-content: center;
  }

  /* A board leaves spare room above and below itself and its axis, which is taken back here. */
  .pair .live {
    grid-area: 2 / 2;
    height: calc(var(--light) + 2.6rem);
    margin-top: -0.98rem;
  }

  span {
    align-self: center;
    color: var(--muted);
    font-size: 0.9rem;
  }
</style>
