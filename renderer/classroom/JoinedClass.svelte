<script lang="ts">
  import { untrack } from 'svelte';
  import type { JoinedView } from '../../shared/ipc/classroom';
  import { call } from '../ipc.svelte';
  import CheckList from '../report/CheckList.svelte';
  import PrintedText from '../report/PrintedText.svelte';
  import { shell } from '../shell/shell.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import HandIns from './HandIns.svelte';
  import JoinedNames from './JoinedNames.svelte';

  const { joined, attempt }: { joined: JoinedView; attempt: (request: Promise<void>) => void } = $props();

  const { feedback } = $derived(joined);
  const latest = $derived(joined.handIns.at(0));
  /** Feedback is long, and must not push work that is not sent out of sight. It stays put while the dialog is open. */
  const isFeedbackFirst = untrack(
    () => joined.trouble?.kind !== 'swapped' && (!latest || latest.receipt !== undefined),
  );
  let isLeaving = $state(false);

  $effect(() => {
    if (shell.state.classroom.news === 'feedback') void call('classroom:readFeedback');
  });
</script>

{#snippet grades()}
  {#if feedback}
    {#each feedback.grades as { name, scoreText, receipt, comment, remarks, change, report }, at (at)}
      <section class="card stack" aria-label="Feedback for {name}">
        <div>
          <p class="muted">
            Feedback for <bdi>{name}</bdi>, on {receipt === latest?.receipt ? 'your latest' : 'an earlier'} hand-in,
            <code>{receipt}</code>
          </p>
          <h3>{scoreText}</h3>
        </div>
        {#if comment}<p class="callout comment" dir="auto">{comment}</p>{/if}
        {#each remarks as remark, at (at)}<p>{remark}</p>{/each}
        {#if change}
          <PrintedText
            caption="Your teacher made this change to a copy of your file, and checked it again"
            text={change.join('\n')}
          />
        {/if}
        <!-- A pair's file has one report, which follows the second of them. -->
        {#if report && feedback.grades[at + 1]?.receipt !== receipt}
          <CheckList course={feedback.course} {report} />
        {/if}
      </section>
    {/each}
  {/if}
{/snippet}

{#if isFeedbackFirst}{@render grades()}{/if}
<JoinedNames names={joined.names} />
<HandIns {joined} />
{#if joined.handIns.length === 0}<p class="muted">
    You have handed in nothing yet. Hand in is on the Code screen.
  </p>{/if}
<p class="muted where">The class code is <code>{joined.code}</code>, and its folder is {joined.folder}</p>
<div class="cluster">
  {#if joined.trouble?.kind === 'swapped'}
    <button class="button" onclick={() => attempt(call('classroom:lookAgain'))}>See what is there now</button>
  {/if}
  <button class="button" onclick={() => attempt(call('classroom:choose', { wants: 'name' }))}>
    Choose another folder…
  </button>
  <button class="button" onclick={() => (isLeaving = true)}>Leave this class…</button>
</div>
{#if !isFeedbackFirst}{@render grades()}{/if}
{#if isLeaving}
  <Confirm
    title="Leave {joined.title}?"
    action="Leave"
    onconfirm={() => call('classroom:leave')}
    onclose={() => (isLeaving = false)}
  >
    There is no need to leave at the end of the hour. Until you join again, you cannot hand in or get your feedback.
    Your code and your hand-ins are kept.
  </Confirm>
{/if}

<style>
  .comment {
    white-space: pre-wrap;
  }

  .where {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
