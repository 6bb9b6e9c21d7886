<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Destination } from '../../shared/screens';
  import { call } from '../ipc.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { shell } from './shell.svelte';

  // It stays through presses, so that the board never moves from under the pointer.
  const hasLesson = $derived(shell.state.screens.includes('lesson'));

  async function answer(request: Promise<void>, next: Destination): Promise<void> {
    await request;
    shell.go(next);
  }
</script>

<section aria-label="Welcome">
  <p><strong>New here?</strong> Click a light to try the puzzle{hasLesson ? ', or let the lesson guide you.' : '.'}</p>
  {#if hasLesson}
    <button class="button primary" onclick={() => answer(call('shell:endWelcome'), { screen: 'lesson' })}>
      Start the lesson
    </button>
  {/if}
  <div class="others">
    {#if shell.state.policy.teacherTools}
      <button
        class="button"
        onclick={() => answer(call('shell:showTeacherScreens', true), { screen: 'help', place: 'teachers.md' })}
      >
        I teach this lab
      </button>
    {/if}
    <IconButton label="Hide the welcome" icon={X} onclick={() => call('shell:endWelcome')} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) var(--space-4);
    background: var(--accent-soft);
  }

  .button {
    min-height: 2em;
  }

  .others {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-left: auto;
  }
</style>
