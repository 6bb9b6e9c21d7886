<script lang="ts">
  import { type MachineAnswer, describeBounds, describeObstacle } from '../../../shared/machines/answer';
  import { grouped } from '../../../shared/text/plural';

  interface Props {
    answer: MachineAnswer;
  }

  const { answer }: Props = $props();

  const [headline, detail] = $derived.by(() => {
    if (answer.kind === 'fewest') return [grouped(answer.count), answer.presses.join(', ')];
    return answer.kind === 'unreachable'
      ? ['none', describeObstacle(answer.obstacle)]
      : ['unproved', describeBounds(answer)];
  });
</script>

<div role="cell" class={answer.kind} title={detail}><b>{headline}</b> <span>{detail}</span></div>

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
