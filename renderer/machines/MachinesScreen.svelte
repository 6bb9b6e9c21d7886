<script lang="ts">
  import type { ScreenProps } from '../../shared/screens';
  import { call, follow } from '../ipc.svelte';
  import { isDialogOpen, isTyping } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';
  import { takesLostFocus } from '../ui/lost-focus';
  import Segmented from '../ui/Segmented.svelte';
  import Workspace from '../ui/Workspace.svelte';
  import EquationsTab from './equations/EquationsTab.svelte';
  import FileTab from './file/FileTab.svelte';
  import MachinePicker from './MachinePicker.svelte';
  import PlayTab from './play/PlayTab.svelte';
  import SearchTab from './search/SearchTab.svelte';
  import SocketTab from './socket/SocketTab.svelte';

  /** The destination's place is a tab. */
  const { destination }: ScreenProps = $props();

  const playing = follow('machines:game');
  const socket = follow('machines:socket');

  const game = $derived(playing.view);
  const places = $derived([
    { value: 'play', label: 'Play' },
    { value: 'search', label: 'Search' },
    { value: 'equations', label: 'Equations' },
    { value: 'file', label: 'File' },
    ...(shell.state.policy.socket ? [{ value: 'socket', label: socket.view?.port ? 'Socket (on)' : 'Socket' }] : []),
  ]);
  const tab = $derived(places.find(({ value }) => value === destination.place)?.value ?? 'play');
  const text = $derived(game?.text);
  const name = $derived(game?.choices.find((choice) => choice.text === text)?.name ?? '');
  const showsGame = $derived(tab !== 'file' && tab !== 'socket');

  const show = (place: string): void => shell.go({ screen: 'machines', place });

  async function play(text: string, name: string): Promise<void> {
    await call('machines:choose', { text, name });
    show('play');
  }

  async function paste(event: ClipboardEvent): Promise<void> {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || isTyping() || isDialogOpen()) return;
    await call('machines:openText', { name: 'Pasted text', text });
    show('file');
  }
</script>

<svelte:window onpaste={paste} />

<Workspace>
  {#snippet tabs()}
    <h1 class="visually-hidden">Machines</h1>
    <Segmented label="Machines" options={places} value={tab} onchange={show} />
  {/snippet}
  {#if game && showsGame}<MachinePicker {game} />{/if}
  <div class="tab" role="group" aria-label={showsGame ? `Machine: ${name}` : `${tab} tab`} {@attach takesLostFocus}>
    {#if tab === 'file'}
      <FileTab onplay={play} />
    {:else if tab === 'socket'}
      {#if socket.view}<SocketTab socket={socket.view} />{/if}
    {:else if game}
      {#key text}
        {#if tab === 'play'}
          <PlayTab {game} />
        {:else if tab === 'search'}
          <SearchTab {game} />
        {:else}
          <EquationsTab {game} />
        {/if}
      {/key}
    {/if}
  </div>
</Workspace>

<style>
  .tab {
    grid-column: 1 / -1;
    display: grid;
    grid-template: minmax(0, 1fr) / subgrid;
  }
</style>
