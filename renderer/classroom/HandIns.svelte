<script lang="ts">
  import { namesText } from '../../shared/classroom/names';
  import { momentText } from '../../shared/course/due';
  import type { HandInView, JoinedView } from '../../shared/ipc/classroom';
  import { counted } from '../../shared/text/plural';
  import { follow } from '../ipc.svelte';
  import { readOutChanges } from '../ui/read-out';

  /** Where a student's hand-ins have got to, and any trouble with the folder. */
  interface Props {
    joined: JoinedView;
    /** Hand-ins up to this number were made before the code that is about to be handed in. */
    earlierUpTo?: number;
  }

  const { joined, earlierUpTo = 0 }: Props = $props();

  const { trouble, handIns } = $derived(joined);
  const status = follow('classroom:status');
  const changed = $derived(status.view?.changedSinceHandIn);
  const latest = $derived(handIns.at(0));

  const when = ({ madeAt }: HandInView): string => momentText(madeAt);
</script>

<div class="stack" role="status" {@attach readOutChanges}>
  {#if trouble?.kind === 'swapped'}
    <p class="callout bad">
      <strong>Tell your teacher.</strong> Nothing is sent to the class folder, because {trouble.why}.
    </p>
  {/if}
  {#if latest && changed}
    <p class="callout warn">
      <strong>Hand in again.</strong>
      {#if changed === 'names'}
        Your last hand-in is under the name <bdi>{namesText(latest.names)}</bdi>.
      {:else}
        You have changed your code since your last hand-in.
      {/if}
      {#if latest.receipt}That was on {when(latest)}, with the receipt
        <span class="receipt">{latest.receipt}</span>.{/if}
    </p>
  {:else if latest?.receipt && latest.number <= earlierUpTo}
    <p class="muted">
      You last handed in on {when(latest)}, with the receipt <span class="receipt">{latest.receipt}</span>.
    </p>
  {:else if latest?.receipt}
    <p class="callout good">
      <strong>Handed in</strong> for <bdi>{namesText(latest.names)}</bdi>, {when(latest)}. Your receipt is
      <strong class="receipt">{latest.receipt}</strong>.
    </p>
  {:else if latest && trouble?.kind !== 'away'}
    <p class="callout">{trouble ? 'Not handed in yet. Your work is waiting here.' : 'Handing in…'}</p>
  {/if}
  {#if trouble?.kind === 'away'}
    <p class={['callout', { warn: latest && !latest.receipt }]}>
      {#if latest && !latest.receipt}<strong>Not handed in yet.</strong>{/if}
      The class folder cannot be used, because {trouble.why}. What you hand in waits here, and goes by itself when the
      folder is back and Lights On is open.
    </p>
  {/if}
</div>
{#if handIns.length > 1}
  <details>
    <summary>{counted(handIns.length - 1, 'earlier hand-in')}. All are kept, and the latest counts.</summary>
    <ul class="bare-list">
      {#each handIns.slice(1) as handIn (handIn.number)}
        <li><span class="receipt">{handIn.receipt ?? 'Waiting'}</span> <span class="muted">{when(handIn)}</span></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  div:not(:has(p)) {
    position: absolute;
  }

  .receipt {
    font-family: var(--mono);
    white-space: nowrap;
  }

  summary {
    color: var(--muted);
  }
</style>
