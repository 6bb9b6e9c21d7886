<script lang="ts">
  import { call, follow } from '../ipc.svelte';
  import DueDate from '../report/DueDate.svelte';
  import HandInSteps from '../report/HandInSteps.svelte';
  import { shell } from '../shell/shell.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** What a student can know of their course, and the way to another. */
  const { onclose }: { onclose: () => void } = $props();

  const choice = follow('courses:choice');

  const source = $derived(choice.view?.source);
  const others = $derived(choice.view?.kept.filter(({ id }) => source?.kind !== 'kept' || source.id !== id) ?? []);

  const closeAfter = (request: Promise<void>): Promise<void> => request.finally(onclose);
</script>

{#if choice.view}
  {const { course, mayChange } = $derived(choice.view)}
  <Dialog title={course.title} width="36rem" {onclose}>
    {#if course.screens.includes('code')}
      <section class="stack">
        <h3>How to hand in</h3>
        {#if shell.state.classroom.joined}
          <p>In Code, press Hand in. Your work goes to the folder of <bdi>{shell.state.classroom.joined}</bdi>.</p>
          <DueDate {course} />
        {:else}
          <HandInSteps {course} />
        {/if}
      </section>
    {/if}
    {#if !mayChange}
      <p class="muted">The course on this machine is set by its administrator.</p>
    {:else}
      <section class="stack change">
        <h3>Change course</h3>
        <p class="muted">Your code and your answers are kept, whichever course you are in.</p>
        <div class="cluster">
          {#each others as { id, name } (id)}
            <button class="button" onclick={() => closeAfter(call('courses:choose', { id }))}>
              <bdi class="clipped">{name}</bdi>
            </button>
          {/each}
          <button class="button" onclick={() => closeAfter(call('courses:open'))}>Open a course…</button>
          {#if source?.kind !== 'policy' && source?.kind !== 'class'}
            <button class="button" onclick={() => closeAfter(call('courses:leave'))}>Leave this course</button>
          {/if}
        </div>
      </section>
    {/if}
  </Dialog>
{/if}

<style>
  .change {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  button {
    max-width: 100%;
  }
</style>
