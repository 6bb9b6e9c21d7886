<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { ClassView } from '../../shared/grading/view';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { shownName } from './table';

  interface Props {
    open: ClassView;
    hidden: boolean;
  }

  const { open, hidden }: Props = $props();

  const BUTTONS = [
    { direction: 'undo', verb: 'Undo', icon: Undo2 },
    { direction: 'redo', verb: 'Redo', icon: Redo2 },
  ] as const;

  function wordsOf(direction: 'undo' | 'redo'): string | undefined {
    const step = open[direction];
    const student = open.students.find(({ key }) => key === step?.key);
    return step && student ? `${step.what}, for ${shownName(student, hidden)}` : step?.what;
  }

  /** What a step changed may be on another page, so it is always named. */
  async function take(direction: 'undo' | 'redo'): Promise<void> {
    const words = wordsOf(direction);
    if (!words) return;
    await call('grade:step', { classId: open.id, direction });
    shell.notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${words}.`);
  }

  $effect(() => onCommands({ undo: () => take('undo'), redo: () => take('redo') }));
</script>

<span>
  {#each BUTTONS as { direction, verb, icon } (direction)}
    {const words = $derived(wordsOf(direction))}
    <IconButton
      label={words ? `${verb}: ${words}` : verb}
      shortcut={shortcutOf(direction)}
      {icon}
      disabled={!words}
      onclick={() => take(direction)}
    />
  {/each}
</span>

<style>
  span {
    display: flex;
    margin-left: auto;
  }
</style>
