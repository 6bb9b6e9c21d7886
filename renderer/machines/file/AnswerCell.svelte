<script lang="ts">
  import { countText, describeFailure, type MachineAnswer } from '../../../shared/machines/answer';
  import { grouped } from '../../../shared/text/plural';

  interface Props {
    answer: MachineAnswer;
  }

  const { answer }: Props = $props();

  const detail = $derived(answer.kind === 'fewest' ? answer.presses.join(', ') : describeFailure(answer));
</script>

<div role="cell" class={['clipped', answer.kind]} title={detail}>
  <b>{countText(answer, grouped)}</b> <span>{detail}</span>
</div>

<style>
  b {
    display: inline-block;
    min-width: 3ch;
    margin-right: var(--space-1);
    text-align: right;
  }

  span {
    color: var(--muted);
    font-size: var(--text-sm);
  }

  .unreachable b {
    color: var(--bad);
  }

  .unproved b {
    color: var(--warn);
  }
</style>
