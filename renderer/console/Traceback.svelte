<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { explain } from '../../shared/python/explain';
  import { grouped } from '../../shared/text/plural';
  import type { Traceback } from './shell-log';

  interface Props {
    traceback: Traceback;
    online?: (line: number) => unknown;
    onstep?: () => unknown;
  }

  const { traceback, online, onstep }: Props = $props();
  const explanation = $derived(explain(traceback));
</script>

<div class="traceback">
  {#each traceback.frames as { line, name, times, text }, index (index)}
    <p>
      {#if online}<button class="line" onclick={() => online(line)}>Line {line}</button>{:else}Line {line}{/if}{name ===
      '<module>'
        ? ''
        : `, in ${name}`}{times > 1 ? ` (${grouped(times)} times)` : ''}
    </p>
    <p class="source">{text}</p>
  {/each}
  <p class="error">{traceback.type}{traceback.message && `: ${traceback.message}`}</p>
  {#if explanation}<p class="explanation">{explanation}</p>{/if}
  {#if onstep}<button class="button" onclick={onstep}><Footprints /> See what led to this</button>{/if}
</div>

<style>
  .traceback {
    margin: var(--space-1) 0;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--bad-soft);
    white-space: normal;
  }

  .line {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }

  .button {
    margin-top: var(--space-2);
    font-family: var(--font);
  }

  .source {
    padding-left: 2ch;
    color: var(--muted);
  }

  .error {
    color: var(--bad);
    font-weight: 700;
  }

  .explanation {
    margin-top: var(--space-1);
    font: var(--text-md) / 1.35 var(--font);
  }
</style>
