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

  const { found, joined, taught }: Partial<ClassroomView> = $derived(classroom.view ?? {});

  /** A notice would be behind this dialog, so a refusal is shown in it. */
  function attempt(request: Promise<void>): void {
    problem = '';
    request.catch((error: unknown) => (problem = messageOf(error)));
  }
</script>

{#if found}
  {#key found.code + found.wants}<FoundClass {found} />{/key}
{:else if isMaking}
  <MakeClass onclose={() => (isMaking = false)} />
{:else if classroom.view && !shell.state.classroom.isAsking}
  <Dialog title={(taught ?? joined)?.title ?? 'Class'} width="40rem" {onclose}>
    {#if taught}<TaughtClass {taught} hidesNames={classroom.view.hidesNames} {attempt} {onclose} />{/if}
    {#if joined}
      {#if taught}<h3 class="apart">As a student in <bdi>{joined.title}</bdi></h3>{/if}
      <JoinedClass {joined} {attempt} />
    {:else if !taught}
      <p>A class is a folder on a share or a stick. Join it to hand in your work and to get your feedback.</p>
      <div>
        <button class="button primary" onclick={() => attempt(call('classroom:choose', { wants: 'name' }))}>
          Join a class…
        </button>
      </div>
    {/if}
    {#if joined ?? !taught}<ShowStatus />{/if}
    {#if shell.state.isTeacher && !taught}
      <section class="cluster apart" aria-label="For teachers">
        <span class="muted">For teachers</span>
        <button class="button" onclick={() => (isMaking = true)}>Make a class…</button>
        <button class="button" onclick={() => attempt(call('classroom:choose', { wants: 'passphrase' }))}>
          Open a class…
        </button>
      </section>
    {/if}
    {#if problem}<p class="callout bad" role="alert" {@attach (alert) => alert.scrollIntoView()}>{problem}</p>{/if}
  </Dialog>
{/if}

<style>
  .apart {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  span {
    margin-right: auto;
  }
</style>
