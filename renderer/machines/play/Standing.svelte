<script lang="ts">
  import { describeBounds, describeObstacle } from '../../../shared/machines/answer';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { sumOf } from '../../../shared/machines/machine';
  import { counted, grouped } from '../../../shared/text/plural';

  /** The presses so far beside the fewest, and whatever there is to say about them. */
  interface Props {
    game: MachineGameView;
  }

  const { game }: Props = $props();

  const { machine, part, readings } = $derived(game);
  const answer = $derived(game.answers[part]);
  const count = $derived(sumOf(game.presses));
  const fewest = $derived(answer?.kind === 'fewest' ? answer.count : undefined);
  const overshot = $derived(
    part === 'counters' ? readings.findIndex((reading, index) => reading > machine.targets[index]) : -1,
  );
</script>

<dl>
  <div>
    <dt>Presses</dt>
    <dd>{grouped(count)}</dd>
  </div>
  <div>
    <dt>Fewest</dt>
    <dd>{fewest !== undefined ? grouped(fewest) : answer?.kind === 'unreachable' ? 'none' : '?'}</dd>
  </div>
  {#if game.record !== undefined}<div>
      <dt>Your best</dt>
      <dd>{grouped(game.record)}</dd>
    </div>{/if}
</dl>

<div role="status">
  {#if game.won}
    <p class="callout good">
      <b>Solved in {counted(count, 'press')}.</b>
      {#if count === fewest}Nobody can do it in fewer.{:else if fewest !== undefined}It can be done in {grouped(
          fewest,
        )}.{/if}
    </p>
  {:else if answer?.kind === 'unreachable'}
    <p class="callout warn"><b>This goal cannot be reached.</b> {describeObstacle(answer.obstacle)}</p>
  {:else if overshot >= 0}
    <p class="callout bad">
      <b>Counter {overshot} is {grouped(readings[overshot] - machine.targets[overshot])} over.</b>
      Buttons only add, so undo or take presses back.
    </p>
  {:else if answer?.kind === 'unproved'}
    <p class="callout warn">The search ran out of time. {describeBounds(answer)}</p>
  {:else if !answer}
    <p class="callout">Searching for the fewest presses…</p>
  {/if}
</div>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
    margin: 0;
  }

  dt {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  dd {
    margin: 0;
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
    font-weight: 750;
    line-height: 1.15;
  }

  [role='status']:not(:has(p)) {
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
