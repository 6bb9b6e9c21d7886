<script lang="ts">
  import type { JoinedView } from '../../shared/ipc/classroom';
  import { call } from '../ipc.svelte';
  import CheckList from '../report/CheckList.svelte';
  import PrintedText from '../report/PrintedText.svelte';
  import { shell } from '../shell/shell.svelte';
  import HandIns from './HandIns.svelte';
  import JoinedNames from './JoinedNames.svelte';

  const { joined, attempt }: { joined: JoinedView; attempt: (request: Promise<void>) => void } = $props();

  const { feedback } = $derived(joined);

  $effect(() => {
    if (shell.state.classroom.news === 'feedback') void call('classroom:readFeedback');
  });
</script>

{#if feedback}
  {#each feedback.grades as { name, scoreText, receipt, comment, remarks, change, report }, at (at)}
    <section class="card stack" aria-label="Feedback for {name}">
      <div>
        <p class="muted">Feedback for <bdi>{name}</bdi>, on hand-in <code>{receipt}</code></p>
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
  <button class="button" onclick={() => call('classroom:leave')}>Leave this class</button>
</div>

<style>
  .comment {
    white-space: pre-wrap;
  }

  .where {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
