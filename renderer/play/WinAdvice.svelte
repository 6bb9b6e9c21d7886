<script lang="ts">
  import { pressesText } from '../../shared/lights/forecast';
  import { PARTS } from '../../shared/play/parts';
  import type { PlayView, Result } from '../../shared/play/view';
  import { counted, grouped } from '../../shared/text/plural';
  import { call } from '../ipc.svelte';
  import Advice from '../ui/Advice.svelte';
  import { resultText } from './result-text';

  interface Props {
    view: PlayView;
    result: Result;
  }

  const { view, result }: Props = $props();

  const perfect = $derived(result.fewest.proved && result.presses === result.fewest.count && result.hints === 0);
  const nextPart = $derived(PARTS.find((part) => part > view.part && !view.done.includes(part)));
  const title = $derived(view.part === 4 ? 'All on at last!' : perfect ? 'All on: a perfect win!' : 'All on: you won!');
</script>

<Advice {title} tone="good">
  {#if view.forecast && view.forecast.kind !== 'never'}
    That took {counted(result.presses, 'press')}. Random play takes {pressesText(view.forecast)} on average, and
    {grouped(result.fewest.count)} would have done.
  {:else}
    {resultText(result)}.
  {/if}
  {#snippet actions()}
    {#if nextPart}
      <button class="button primary" onclick={() => call('play:show', { part: nextPart })}>
        On to Part {nextPart}
      </button>
    {:else}
      <button class="button primary" onclick={() => call('play:deal', { setup: view.setup })}>Another board</button>
    {/if}
  {/snippet}
</Advice>
