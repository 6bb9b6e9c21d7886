<script lang="ts">
  import { messageOf } from '../../shared/input-error';
  import type { ClassroomView } from '../../shared/ipc/classroom';
  import { call, follow } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FoundClass from './FoundClass.svelte';
  import JoinedClass from './JoinedClass.svelte';
  import MakeClass from './MakeClass.svelte';
  import ShowStatus from './ShowStatus.svelte';
  import TaughtClass from './TaughtClass.svelte';

  /** Everything about class folders: joining one, and making or opening one. */
  const { onclose }: { onclose: () => void } = $props();

  const classroom = follow('classroom:state');
  let isMaking = $state(false);
  let problem = $state('');

  const { found, joined, taught, lastTaught }: Partial<ClassroomView> = $derived(classroom.view ?? {});

  const offersTeaching = $derived(shell.state.isTeacher && !taught);

  /** A notice would be behind this dialog, so a refusal is shown in it. */
  function attempt(request: Promise<void>): void {
    problem = '';
    request.catch((error: unknown) => (problem = messageOf(error)));
  }
</script>

{#if found}
  {#key found.code + found.wants}<FoundClass {found} {joined} onjoined={onclose} />{/key}
{:else if isMaking}
  <MakeClass onclose={() => (isMaking = false)} />
{:else if classroom.view && !shell.state.classroom.isAsking}
  <Dialog title={(taught ?? joined)?.title ?? 'Class'} width="40rem" {onclose}>
    {#if taught}<TaughtClass {taught} hidesNames={classroom.view.hidesNames} {attempt} {onclose} />{/if}
    {#if offersTeaching}
      <section class="stack" aria-label="For teachers">
        <p>A class is a folder on a share or a stick. It shows you who is stuck, and carries hand-ins and feedback.</p>
        <div class="cluster">
          {#if lastTaught}
            <button class="button primary" onclick={() => attempt(call('classroom:reopen'))}>
              <span class="clipped">Open <bdi>{lastTaught.title}</bdi>…</span>
            </button>
          {/if}
          <button class={['button', { primary: !lastTaught }]} onclick={() => (isMaking = true)}>Make a class…</button>
          <button class="button" onclick={() => attempt(call('classroom:choose', { wants: 'passphrase' }))}>
            {lastTaught ? 'Open another…' : 'Open a class…'}
          </button>
        </div>
      </section>
    {/if}
    {#each classroom.view.waitingElsewhere as { title, folder }, at (at)}
      <p class="callout warn">
        Your hand-in for <bdi>{title}</bdi> is not sent. It goes when {folder} is back. If that folder has moved, choose it
        again.
      </p>
    {/each}
    {#if joined}
      {#if taught ?? offersTeaching}<h3 class="apart">As a student in <bdi>{joined.title}</bdi></h3>{/if}
      <JoinedClass {joined} {attempt} />
    {:else if !taught}
      {#if offersTeaching}
        <h3 class="apart">As a student</h3>
      {:else}
        <p>
          Join your teacher’s class to hand in your work and get feedback. Your teacher will tell you which folder to
          choose.
        </p>
      {/if}
      <div>
        <button
          class={['button', { primary: !offersTeaching }]}
          onclick={() => attempt(call('classroom:choose', { wants: 'name' }))}
        >
          Join a class…
        </button>
      </div>
    {/if}
    {#if joined ?? !taught}<ShowStatus />{/if}
    {#if problem}<p class="callout bad" role="alert" {@attach (alert) => alert.scrollIntoView()}>{problem}</p>{/if}
  </Dialog>
{/if}

<style>
  .apart {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .callout {
    overflow-wrap: anywhere;
  }

  button {
    max-width: 100%;
  }
</style>
