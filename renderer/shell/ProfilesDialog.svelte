<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { ProfileSummary } from '../../shared/ipc/profiles';
  import { call, follow } from '../ipc.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NameForm from './NameForm.svelte';
  import { shell } from './shell.svelte';

  interface Props {
    onclose: () => void;
  }

  const { onclose }: Props = $props();

  const profiles = follow('profiles:list');
  let renaming: ProfileSummary | undefined = $state.raw();
  let deleting: ProfileSummary | undefined = $state.raw();
  let renamesInClass = $state(true);
  let changes = $state(0);

  const isUnclaimed = $derived(shell.state.isProfileUnclaimed);
  /** The class of the profile that is being renamed. */
  const className = $derived(renaming?.id === shell.state.profile?.id ? shell.state.classroom.joined : undefined);

  const backToList = (): void => (renaming = deleting = undefined);

  /** A name that was refused as taken may be free now, so the form for a new profile starts again. */
  function afterChange(): void {
    changes++;
    backToList();
  }

  async function rename(id: string, name: string): Promise<void> {
    await call('profiles:rename', { id, name });
    if (className && renamesInClass) await call('classroom:renameSelf', { name });
    afterChange();
  }

  /** Notices show behind a dialog, so this one closes first. */
  function closeAnd(work: () => Promise<void>): void {
    void work();
    onclose();
  }
</script>

<Dialog title="Who is playing?" onclose={() => (isUnclaimed ? closeAnd(() => call('profiles:claim')) : onclose())}>
  {#if isUnclaimed}
    <p class="callout warn" role="status">
      The profile that was in use has been deleted. Choose your own, or create one. If you close this, you go on in a
      new, empty profile.
    </p>
  {:else}
    <p class="muted">Each profile keeps its own games, lesson and code on this computer.</p>
  {/if}
  {#if shell.state.outage}
    <p class="callout warn">Other saved profiles will be listed when the data folder is back.</p>
  {/if}
  <ul>
    {#each profiles.view ?? [] as profile (profile.id)}
      {const { id, name } = $derived(profile)}
      {const current = $derived(id === shell.state.profile?.id)}
      <li class={{ current }}>
        <button class="name" aria-current={current} onclick={() => closeAnd(() => call('profiles:switch', { id }))}>
          <bdi>{name}</bdi>
          {#if current}<Check />{/if}
        </button>
        <IconButton label="Rename {name}" icon={Pencil} onclick={() => (renaming = profile)} />
        <IconButton label="Delete {name}" icon={Trash2} onclick={() => (deleting = profile)} />
      </li>
    {/each}
  </ul>
  {#key changes}
    <NameForm label="New profile" action="Create" onname={(name) => call('profiles:create', { name }).then(onclose)} />
  {/key}
  {#if shell.state.policy.teacherTools}
    <label class="check">
      <input
        type="checkbox"
        checked={shell.state.isTeacher}
        onchange={({ currentTarget }) => call('shell:showTeacherScreens', currentTarget.checked)}
      />
      Show the teacher’s screens
    </label>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => closeAnd(() => call('profiles:import'))}>Import…</button>
    {#if !isUnclaimed}<button class="button" onclick={() => closeAnd(() => call('profiles:export'))}>
        Export this profile…
      </button>{/if}
  {/snippet}
</Dialog>

{#if renaming}
  {const { id, name } = $derived(renaming)}
  <Dialog title="Rename profile" onclose={backToList}>
    <NameForm label="Name" action="Rename" initial={name} onname={(name) => rename(id, name)} />
    {#if className}
      <label class="check">
        <input type="checkbox" bind:checked={renamesInClass} />
        <span>Use this name in <bdi>{className}</bdi> too, where my teacher sees it</span>
      </label>
    {/if}
  </Dialog>
{:else if deleting}
  {const { id, name } = $derived(deleting)}
  <Confirm
    title="Delete {name}?"
    action="Delete for good"
    danger
    onconfirm={() => call('profiles:delete', { id }).finally(afterChange)}
    onclose={backToList}
  >
    All of this profile’s games, lesson answers and Python code will be lost. This cannot be undone. To keep a copy,
    export the profile first.
  </Confirm>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    max-height: 40vh;
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  li.current {
    background: var(--accent-soft);
  }

  .name {
    flex: 1;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-3);
    border: 0;
    border-radius: inherit;
    background: none;
    font-weight: 600;
    text-align: start;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }
</style>
