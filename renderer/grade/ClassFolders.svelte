<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { type FolderLook, unreadSentences } from '../../shared/grading/class-folders';
  import { call } from '../ipc.svelte';

  /** Looks at a class's folders before its grades leave the app, and says what those grades lack or may lack. */
  interface Props {
    classId: string;
    /** Drawn for each folder that is there. */
    present?: Snippet<[path: string]>;
  }

  const { classId, present }: Props = $props();

  let folders: FolderLook[] = $state.raw([]);
  let isLooking = $state(false);

  const there = $derived(folders.filter(({ isThere }) => isThere).map(({ path }) => path));
  const away = $derived(folders.filter(({ isThere }) => !isThere).map(({ path }) => path));

  async function look(): Promise<void> {
    if (isLooking) return;
    isLooking = true;
    folders = await call('grade:lookAtFolders', { classId }).finally(() => (isLooking = false));
  }

  onMount(() => void look());
</script>

{#each unreadSentences(folders, 'Drop that folder on Grade to add what is new.') as sentence (sentence)}
  <p class="callout bad" role="alert">{sentence}</p>
{/each}
{#each there as path (path)}{@render present?.(path)}{/each}
{#if away.length > 0}
  <!-- Beside a folder that is there, one that is away is often only the same stick's old letter. -->
  <div class={['inline', there.length > 0 ? 'muted' : 'callout warn']}>
    <p role="alert">
      Lights On cannot look for later hand-ins in {new Intl.ListFormat('en').format(away)}, because the class is not
      there now.
      {#if there.length === 0}If the stick has a new letter, drop its class folder on Grade.{/if}
    </p>
    <button class="button" aria-disabled={isLooking} onclick={look}>Look again</button>
  </div>
{:else if folders.length === 0}
  <p class="muted">Looking for later hand-ins…</p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
  }
</style>
