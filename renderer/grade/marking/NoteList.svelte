<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Note } from '../../../shared/grading/file-marks';
  import { startOf } from '../../../shared/grading/score-steps';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    notes: Note[];
    hidden: boolean;
    online: (line: number) => unknown;
    onedit: (note: Note) => unknown;
    onremove: (note: Note) => unknown;
  }

  const { notes, hidden, online, onedit, onremove }: Props = $props();
</script>

<ul class="bare-list" aria-label="Comments on the file">
  {#each notes as note (note.id)}
    {const { text, line, deduction } = $derived(note)}
    <li class="inline">
      <p>
        {#if line}<button onclick={() => online(line)}>Line {line}</button>{/if}
        <bdi>{text}</bdi>
      </p>
      {#if deduction}<b>−{deduction}</b>{/if}
      <IconButton label="Edit “{startOf(text)}”" icon={Pencil} disabled={hidden} onclick={() => onedit(note)} />
      <IconButton label="Remove “{startOf(text)}”" icon={X} onclick={() => onremove(note)} />
    </li>
  {/each}
</ul>

<style>
  li {
    gap: var(--space-1);
    font-size: var(--text-sm);
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  p button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
