<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { KeptCourseSummary } from '../../shared/ipc/courses';
  import { call, follow } from '../ipc.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { place } from './place.svelte';

  /** The ways to start a course, and the courses that are kept on this machine. */
  const choice = follow('courses:choice');

  let deleting: KeptCourseSummary | undefined = $state.raw();

  function create(from: 'lights-on' | 'mutate' | 'in force'): Promise<void> {
    place.page = 'basics';
    return call('course:create', { from });
  }

  function remove({ id }: KeptCourseSummary): Promise<void> {
    deleting = undefined;
    return call('course:delete', { id });
  }
</script>

{#snippet start(from: Parameters<typeof create>[0], title: string, text: string)}
  <button class="card start" onclick={() => create(from)}><b>{title}</b><span class="muted">{text}</span></button>
{/snippet}

{#if choice.view}
  {const { course, source, kept } = $derived(choice.view)}
  <div class="starts">
    {@render start('lights-on', 'Start from Lights On', 'The whole lab: a row, then a grid, played by clicking.')}
    {@render start(
      'mutate',
      'Start from the mutate lab',
      'One row, with typed moves. Students write evolve and mutate.',
    )}
    {#if source.kind !== 'default'}
      {@render start('in force', `Start from a copy of “${course.title}”`, 'The course that you copy stays as it is.')}
    {/if}
  </div>
  {#if kept.length > 0}
    <section class="stack kept">
      <h2>Courses on this machine</h2>
      <ul class="bare-list">
        {#each kept as each (each.id)}
          <li class="inline">
            <bdi class="clipped">{each.name}</bdi>
            {#if source.kind === 'kept' && source.id === each.id}
              <span class="muted">In use</span>
            {:else}
              <button
                class="button"
                aria-label="Use {each.name}"
                onclick={() => call('courses:choose', { id: each.id })}
              >
                Use and edit
              </button>
            {/if}
            <IconButton label="Delete {each.name}" icon={Trash2} onclick={() => (deleting = each)} />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  <div class="cluster">
    <button class="button" onclick={() => call('courses:open')}>Open a course file…</button>
    {#if source.kind === 'kept'}
      <button class="button" onclick={() => call('courses:leave')}>Leave this course</button>
    {/if}
  </div>
{/if}

{#if deleting}
  {const doomed = $derived(deleting)}
  <Confirm
    title="Delete {doomed.name}?"
    action="Delete for good"
    danger
    onconfirm={() => remove(doomed)}
    onclose={() => (deleting = undefined)}
  >
    It will be removed from this machine, which cannot be undone. Files that you exported, students’ work and graded
    classes are not touched.
  </Confirm>
{/if}

<style>
  .starts {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  .start {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    border-color: var(--line-strong);
    text-align: left;
    overflow-wrap: anywhere;
  }

  .start:hover {
    background: var(--accent-soft);
  }

  b {
    color: var(--accent);
    font-size: var(--text-lg);
    line-height: 1.25;
  }

  .kept {
    gap: var(--space-1);
  }

  li {
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  bdi {
    margin-right: auto;
  }
</style>
