<script lang="ts">
  import { offersCommand } from '../../shared/commands';
  import { InputError, messageOf } from '../../shared/input-error';
  import { type Destination, PRESENT, SCREEN_TITLES } from '../../shared/screens';
  import { call, on } from '../ipc.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { onCommands, runCommand, runShortcut } from './commands';
  import DropTarget from './DropTarget.svelte';
  import Notices from './Notices.svelte';
  import ProfilesDialog from './ProfilesDialog.svelte';
  import SaveWarning from './SaveWarning.svelte';
  import { loadScreen, type ScreenComponent } from './screens';
  import { shell } from './shell.svelte';
  import TopBar from './TopBar.svelte';
  import Waiting from './Waiting.svelte';
  import Welcome from './Welcome.svelte';

  let shown: { Screen: ScreenComponent; destination: Destination } | undefined = $state.raw();
  let choosingProfile = $state(false);
  let choosingCourse = $state(false);
  let showingClass = $state(false);

  const Screen = $derived(shown?.Screen);
  const profileSwitches = $derived(shell.state.profileSwitches);
  const whyWaiting = $derived(shown && shell.state.waiting[shown.destination.screen]);

  $effect(() => {
    const { destination } = shell;
    void loadScreen(destination.screen).then((Screen) => {
      if (destination === shell.destination) shown = { Screen, destination };
    });
  });

  $effect(() => {
    document.documentElement.dataset.theme = shell.presenting ? 'projector' : shell.state.theme;
    document.documentElement.toggleAttribute('data-presenting', shell.presenting);
  });

  $effect(() => on('shell:command', runCommand));

  $effect(() =>
    onCommands({
      open: () => call('shell:chooseFile'),
      profiles: () => (choosingProfile = true),
      help: () => shell.go({ screen: 'help' }),
      present: () => offersCommand('present', shell.state) && shell.go(PRESENT),
      worksheets: () => offersCommand('worksheets', shell.state) && shell.go({ screen: 'lesson', place: 'worksheets' }),
    }),
  );

  function showFailure(event: PromiseRejectionEvent): void {
    const refused = event.reason instanceof InputError;
    if (refused) event.preventDefault();
    if (refused) shell.notify(event.reason.message, 'warning', 'next action');
    else shell.notify(`Something went wrong: ${messageOf(event.reason)}`, 'warning', 'next student');
  }
</script>

<svelte:window onkeydown={runShortcut} onunhandledrejection={showFailure} />

<div class="app">
  {#if !shell.presenting}
    <TopBar
      oncourse={() => (choosingCourse = true)}
      onclass={() => (showingClass = true)}
      onprofiles={() => (choosingProfile = true)}
    />
    <SaveWarning />
    {#if shell.state.isWelcoming && shell.destination.screen === 'play' && !shell.state.outage}<Welcome />{/if}
  {/if}
  <main aria-label={shown && SCREEN_TITLES[shown.destination.screen]} class={{ framed: !shell.presenting }}>
    <!-- A screen that waits is covered and not taken down, so it keeps whatever was being typed. -->
    <div class="screen" inert={whyWaiting !== undefined}>
      {#key profileSwitches}
        {#if shown && Screen}
          <Screen destination={shown.destination} />
        {/if}
      {/key}
    </div>
    {#if whyWaiting}<Waiting why={whyWaiting} onprofiles={() => (choosingProfile = true)} />{/if}
  </main>
  {#if (shell.state.classroom.joined ?? shell.state.classroom.showsStatus) && !shell.presenting}
    {#await import('../classroom/OwnStatus.svelte') then { default: OwnStatus }}<OwnStatus />{/await}
  {/if}
</div>

<Notices />
<DropTarget />
{#if shell.state.teachersFile}
  <Confirm
    title="Are you the teacher?"
    action="Show the teacher’s screens"
    onconfirm={() => call('shell:showTeacherScreens', true)}
    onclose={() => call('shell:declineTeachersFile')}
  >
    <bdi>{shell.state.teachersFile}</bdi> opens in Grade, which is one of the teacher’s screens. If you are a student and
    your own file is inside it, take that file out and open it by itself.
  </Confirm>
{/if}
{#if choosingProfile || shell.state.isProfileUnclaimed}
  <ProfilesDialog onclose={() => (choosingProfile = false)} />
{/if}
{#if choosingCourse}
  {#await import('../course/CourseDialog.svelte') then { default: CourseDialog }}
    <CourseDialog onclose={() => (choosingCourse = false)} />
  {/await}
{/if}
{#if (showingClass || shell.state.classroom.isAsking) && !shell.state.isProfileUnclaimed}
  {#await import('../classroom/ClassDialog.svelte') then { default: ClassDialog }}
    <ClassDialog onclose={() => (showingClass = false)} />
  {/await}
{/if}

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }

  /* A screen's root element fills this. */
  main {
    position: relative;
    flex: 1;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .screen {
    display: contents;
  }

  .framed {
    overflow: auto;
  }

  @container style(--small: true) {
    main {
      grid-template-rows: minmax(max-content, 1fr);
      scrollbar-gutter: stable;
    }
  }
</style>
