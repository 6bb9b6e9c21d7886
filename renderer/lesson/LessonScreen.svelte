<script lang="ts">
  import type { Action } from '../../shared/lesson/action';
  import type { DeskView, RoomView } from '../../shared/lesson/view';
  import { PRESENT, PRESENT_FROM_START } from '../../shared/screens';
  import { call, on } from '../ipc.svelte';
  import type { ScreenProps } from '../shell/screens';
  import { shell } from '../shell/shell.svelte';
  import Desk from './desk/Desk.svelte';
  import { control } from './presenter-keys';
  import Room from './room/Room.svelte';
  import WorksheetsDialog from './sheets/WorksheetsDialog.svelte';

  const { destination }: ScreenProps = $props();

  let desk: DeskView | undefined = $state.raw();
  let room: RoomView | undefined = $state.raw();
  let makingWorksheets = $state(false);

  $effect(() => on('lesson:room', (view) => (room = view)));

  $effect(() => void arrive(destination.place));

  $effect(() => {
    shell.presenting = room !== undefined;
  });

  // Going to another screen ends a presentation.
  $effect(() => () => {
    shell.presenting = false;
    void control('stop');
  });

  async function arrive(place: string | undefined): Promise<void> {
    if (place === PRESENT.place) await call('lesson:present', { from: 'here' });
    else if (place === PRESENT_FROM_START.place) await call('lesson:present', { from: 'start' });
    else if (place === 'worksheets') await control('stop');
    else if (place) await act({ kind: 'go', step: place });
    ({ desk, room } = await call('lesson:open'));
    makingWorksheets = place === 'worksheets';
  }

  async function act(action: Action): Promise<void> {
    desk = await call('lesson:act', action);
  }
</script>

{#if room}
  <Room view={room} />
{:else if desk}
  <Desk view={desk} {act} />
  {#if makingWorksheets}
    <WorksheetsDialog chapter={desk.step.chapter} onclose={() => (makingWorksheets = false)} />
  {/if}
{/if}
