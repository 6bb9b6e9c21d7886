<script lang="ts">
  import UsersRound from '@lucide/svelte/icons/users-round';
  import type { ClassStatus } from '../../shared/ipc/shell';
  import { announce } from '../ui/announce';

  const { status, onclick }: { status: ClassStatus; onclick: () => void } = $props();

  const NEWS: Record<NonNullable<ClassStatus['news']>, string> = {
    swapped: 'Changed!',
    waiting: 'Not sent',
    feedback: 'Feedback',
    away: 'Away',
  };

  const title = $derived(status.taught ?? status.joined);
  const news = $derived(status.news && NEWS[status.news]);
  const label = $derived(title ? `Class: ${[title, news ?? []].flat().join(', ')}` : 'Class');

  $effect(() => {
    if (news) announce(label);
  });
</script>

<button class={['button quiet', status.news, { isIn: title }]} aria-label={label} title={label} {onclick}>
  <UsersRound />
  <span class={{ plain: !news }}>{news ?? 'Class'}</span>
</button>

<style>
  .button {
    flex: none;
    padding-inline: 0.6em;
  }

  .isIn {
    color: var(--accent);
  }

  .button.feedback {
    background: var(--good-soft);
    color: var(--good);
  }

  .button.waiting,
  .button.swapped {
    background: var(--warn-soft);
    color: var(--warn);
  }

  .away {
    color: var(--muted);
  }

  /* In a class, its other buttons need the room. */
  @media (width < 75rem) {
    .isIn .plain {
      display: none;
    }
  }

  @media (width < 60rem) {
    .plain {
      display: none;
    }
  }
</style>
