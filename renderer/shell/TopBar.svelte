<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { SCREEN_TITLES } from '../../shared/screens';
  import { announce } from '../ui/announce';
  import ClassButton from './ClassButton.svelte';
  import { shell } from './shell.svelte';

  interface Props {
    oncourse: () => void;
    onclass: () => void;
    onprofiles: () => void;
  }

  const { oncourse, onclass, onprofiles }: Props = $props();
  const { screens, course, classroom } = $derived(shell.state);
  const profileName = $derived(shell.state.profile?.name ?? 'None yet');
  const screenTitle = $derived(SCREEN_TITLES[shell.destination.screen]);

  $effect(() => announce(`${screenTitle} screen`));
</script>

<header class={{ teacher: shell.state.isTeacher }}>
  {#if course.isDefault}
    <span class="brand"><span class="lamp"></span><span class="name">Lights On</span></span>
  {:else}
    <button class="button quiet brand" aria-label="About {course.title}" title={course.title} onclick={oncourse}>
      <span class="lamp"></span><bdi class="name">{course.title}</bdi><ChevronDown />
    </button>
  {/if}
  <nav aria-label="Screens">
    {#each screens as screen (screen)}
      <button
        aria-current={shell.destination.screen === screen ? 'page' : undefined}
        onclick={() => shell.go({ screen })}
      >
        {SCREEN_TITLES[screen]}
      </button>
    {/each}
  </nav>
  <div class="who">
    {#if classroom.joined ?? classroom.taught ?? classroom.showsStatus}
      {#await import('../classroom/ClassControls.svelte') then { default: ClassControls }}<ClassControls />{/await}
    {/if}
    <ClassButton status={classroom} onclick={onclass} />
    <button class="button quiet profile" aria-label="Profile: {profileName}" onclick={onprofiles}>
      <UserRound />
      <bdi>{profileName}</bdi>
    </button>
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    height: 3.25rem;
    flex: none;
    padding: 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-size: var(--text-lg);
    font-weight: 750;
    white-space: nowrap;
  }

  button.brand {
    justify-self: start;
    max-width: 100%;
    min-height: 2.35rem;
    margin-left: calc(-1 * var(--space-2));
    padding-inline: var(--space-2) var(--space-1);
    font-size: var(--text-md);
  }

  .lamp {
    flex: none;
    width: 1.05rem;
    height: 1.05rem;
    border-radius: 50%;
    background: radial-gradient(circle, var(--lamp-core), var(--lamp) 60%, var(--lamp-rim));
    box-shadow: 0 0 0 0.25rem var(--lamp-glow);
  }

  nav {
    display: flex;
    height: 100%;
  }

  nav button {
    padding: 0 clamp(0.4rem, 1.4vw, 1rem);
    border: 0;
    border-block: 3px solid transparent;
    background: none;
    color: var(--muted);
    font-weight: 600;
    outline-offset: -4px;
  }

  nav button:hover {
    color: var(--ink);
  }

  nav button[aria-current] {
    border-bottom-color: var(--accent);
    color: var(--ink);
  }

  .who {
    display: flex;
    justify-content: end;
  }

  .profile {
    min-width: 2.4em;
    padding-inline: 0.6em;
  }

  .profile bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A course's title may take two lines. */
  bdi.name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }

  @media (width < 75rem) {
    /* With a teacher's screens in the middle of the bar, there would be no room for a name. */
    header.teacher {
      grid-template-columns: 9rem auto minmax(0, 1fr);
    }

    nav button {
      padding-inline: 0.6rem;
    }
  }

  @media (width < 60rem) {
    header {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-2);
      height: auto;
      padding-inline: var(--space-3) var(--space-1);
    }

    .brand .name,
    .brand :global(.lucide) {
      display: none;
    }

    nav {
      flex-wrap: wrap;
      height: auto;
    }

    nav button {
      height: 2.75rem;
      padding-inline: clamp(0.35rem, 2.8vw - 0.85rem, 0.8rem);
    }

    .who {
      margin-left: auto;
    }

    .profile bdi {
      max-width: 5em;
    }
  }
</style>
