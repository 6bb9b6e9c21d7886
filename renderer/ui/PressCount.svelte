<script lang="ts">
  import { grouped } from '../../shared/text/plural';

  interface Props {
    presses: number;
  }

  const { presses }: Props = $props();
</script>

<p class="muted"><b>{grouped(presses)}</b> {presses === 1 ? 'press' : 'presses'}</p>

<style>
  p {
    white-space: nowrap;
  }

  b {
    color: var(--ink);
    font-size: var(--text-xl);
    font-variant-numeric: tabular-nums;
  }
</style>
