<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Hand from '@lucide/svelte/icons/hand';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { minutesText, type OwnStatusView } from '../../shared/classroom/status';
  import { follow } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import { announce } from '../ui/announce';

  const TICK_MS = 5000;

  /** For a teacher who walks the room. Its colour, its icon and its first words each say the same. */
  const status = follow('classroom:status');
  const { exercise, stuck, hand, needsCheck, isHandedIn, changedSinceHandIn }: Partial<OwnStatusView> = $derived(
    status.view ?? {},
  );
  const isShown = $derived(
    status.view && (hand ?? (shell.state.classroom.showsStatus && shell.destination.screen === 'code')),
  );
  const isDone = $derived(exercise && exercise.passed === exercise.outOf);

  const { tone, Icon, words } = $derived.by(() => {
    if (hand) return { tone: 'hand', Icon: Hand, words: hand.place ? `Hand up, no. ${hand.place}` : 'Hand up' };
    if (stuck) return { tone: 'stuck', Icon: CircleX, words: stuck.title };
    if (!isHandedIn && shell.state.classroom.news === 'waiting') {
      return { tone: 'working', Icon: Hourglass, words: 'Hand-in not sent' };
    }
    if (changedSinceHandIn) return { tone: 'working', Icon: Pencil, words: 'Changed since handing in' };
    if (isHandedIn || isDone) return { tone: 'done', Icon: CircleCheck, words: isHandedIn ? 'Handed in' : 'Done' };
    return { tone: 'working', Icon: Pencil, words: 'Working' };
  });

  const place = $derived(hand?.place);
  $effect(() => {
    if (place) announce(`Your hand is number ${place} in the queue`);
  });

  let sinceView = $state(0);
  $effect(() => {
    if (!stuck) return;
    const start = performance.now();
    sinceView = 0;
    const timer = setInterval(() => (sinceView = performance.now() - start), TICK_MS);
    return () => clearInterval(timer);
  });
</script>

{#if isShown}
  <section class={tone} aria-label="My status">
    <Icon />
    <span class="clipped">{words}</span>
    {#if stuck && !hand}<span class="time">{minutesText(stuck.forMs + sinceView)}</span>{/if}
    {#if hand && !hand.place && shell.state.classroom.joined}
      <small>Not on your teacher’s screen yet</small>
    {:else if needsCheck && shell.destination.screen === 'code'}
      <small>Press Check to show your teacher this code</small>
    {/if}
    {#if exercise}
      <span class="exercise">
        {#if isHandedIn && tone !== 'done'}<span>Handed in ·</span>{/if}
        <bdi class="clipped">{exercise.title}</bdi>
        <span>{exercise.passed}/{exercise.outOf}</span>
      </span>
    {/if}
  </section>
{/if}

<style>
  /* At 1920x1080 the type is 45 pixels, which is 11 mm on a 22-inch screen. */
  section {
    flex: none;
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0 var(--space-4);
    font-size: 2.25rem;
    font-weight: 800;
    line-height: 1.3;
    white-space: nowrap;
  }

  .working {
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .hand {
    background: var(--accent);
    color: var(--on-accent);
  }

  .stuck {
    background: var(--bad-soft);
    color: var(--bad);
  }

  .done {
    background: var(--good);
    color: var(--on-accent);
  }

  .time {
    font-weight: 500;
  }

  small {
    font-size: var(--text-md);
    font-weight: 600;
    line-height: 1.15;
    white-space: normal;
  }

  .exercise {
    flex: none;
    display: flex;
    gap: 0.3em;
    max-width: 45%;
    margin-left: auto;
    padding-left: 0.5em;
  }

  @container style(--small: true) {
    section {
      font-size: min(3.2vw, 2.25rem);
    }

    small {
      font-size: var(--text-sm);
    }
  }
</style>
