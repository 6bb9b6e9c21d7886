<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { CheckStatus } from '../../shared/checks/report';

  const { status }: { status: CheckStatus } = $props();
  const Icon = $derived({ pass: CircleCheck, fail: CircleX, missing: CircleDashed }[status]);
  const WORDS = { pass: 'Passes', fail: 'Fails', missing: 'Not written' };
</script>

<span class={status} role="img" aria-label="{WORDS[status]}:" title={WORDS[status]}><Icon /></span>

<style>
  span {
    display: inline-flex;
    color: var(--muted);
  }

  .pass {
    color: var(--good);
  }

  .fail {
    color: var(--bad);
  }
</style>
