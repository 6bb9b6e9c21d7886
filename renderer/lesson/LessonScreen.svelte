<script lang="ts">
  import type { Action } from '../../shared/lesson/action';
  import type { WorksheetPart } from '../../shared/lesson/worksheet';
  import { FOLLOW, PRESENT, PRESENT_FROM_START, PRESENT_STEP, type ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import FollowedLesson from './following/FollowedLesson.svelte';
  import StudentLesson from './student/StudentLesson.svelte';
  import { control } from './presenter-keys';
  import Room from './room/Room.svelte';
  import WorksheetsDialog from './sheets/WorksheetsDialog.svelte';

  const { destination }: ScreenProps = $props();

  const OWN_LESSON = 'Following has ended. You are back in your own lesson.';

  /** Not empty while worksheets are being made. */
  let sheetParts: WorksheetPart[] = $state.raw([]);

  // Asked first, so that the first view is already of that place.
  $effect(() => void arrive(destination.place));
  const lesson = follow('lesson:screen');
  const room = $derived(lesson.view?.room);

  $effect(() => {
    shell.presenting = room !== undefined;
  });

  // The step changes under a student's eyes when their teacher stops.
  const isFollowing = $derived(lesson.view?.following !== undefined);
  let wasFollowing = false;
  $effect(() => {
    if (isFollowing) shell.withdraw(OWN_LESSON);
    else if (wasFollowing && !room) shell.notify(OWN_LESSON, 'info', 'next action');
    wasFollowing = isFollowing;
  });

  // Going to another screen ends a presentation.
  $effect(() => () => {
    shell.presenting = false;
    void control('stop');
  });

  async function arrive(place: string | undefined): Promise<void> {
    if (place === PRESENT.place) await call('lesson:present', { from: 'here' });
    else if (place === PRESENT_FROM_START.place) await call('lesson:present', { from: 'start' });
    else if (place?.startsWith(PRESENT_STEP))
      await call('lesson:presentStep', { step: place.slice(PRESENT_STEP.length) });
    else if (place) {
      // A student who asks for a place of their own stops following.
      const followed = call('lesson:follow', { isFollowing: place === FOLLOW.place });
      if (place === 'worksheets') await control('stop');
      else await (place === FOLLOW.place ? followed : act({ kind: 'go', step: place }));
    }
    sheetParts = place === 'worksheets' ? await call('lesson:sheetParts') : [];
  }

  const act = (action: Action): Promise<void> => call('lesson:act', action);
</script>

{#if room}
  <Room view={room} />
{:else if lesson.view?.following}
  <FollowedLesson view={lesson.view.following} />
{:else if lesson.view}
  <StudentLesson view={lesson.view.student} {act} />
  {#if sheetParts.length > 0}
    <WorksheetsDialog chapter={lesson.view.student.step.chapter} parts={sheetParts} onclose={() => (sheetParts = [])} />
  {/if}
{/if}
