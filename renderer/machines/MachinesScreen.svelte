<script lang="ts">
  import type { MachineGameView } from '../../shared/machines/game';
  import type { SocketView } from '../../shared/machines/socket';
  import { call, on } from '../ipc.svelte';
  import { isDialogOpen, isTyping } from '../shell/commands';
  import type { ScreenProps } from '../shell/screens';
  import { shell } from '../shell/shell.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import EquationsTab from './equations/EquationsTab.svelte';
  import FileTab from './file/FileTab.svelte';
  import MachinePicker from './MachinePicker.svelte';
  import PlayTab from './play/PlayTab.svelte';
  import SearchTab from './search/SearchTab.svelte';
  import SocketTab from './socket/SocketTab.svelte';

  /** The destination's place is a tab. */
  const { destination }: ScreenProps = $props();

  let game: MachineGameView | undefined = $state.raw();
  let socket: SocketView = $state.raw({ log: [] });

  const tabs = $derived([
    { value: 'play', label: 'Play' },
    { value: 'search', label: 'Search' },
    { value: 'equations', label: 'Equations' },
    { value: 'file', label: 'File' },
    ...(shell.state.policy.socket ? [{ value: 'socket', label: socket.port ? 'Socket (on)' : 'Socket' }] : []),
  ]);
  const tab = $derived(tabs.find(({ value }) => value === destination.place)?.value ?? 'play');
  const text = $derived(game?.text);

  const show = (place: string): void => shell.go({ screen: 'machines', place });
  const setGame = (view: MachineGameView): void => void (game = view);

  void call('machines:game').then(setGame);
  void call('machines:socket').then((view) => (socket = view));
  $effect(() => on('machines:gameChanged', setGame));
  $effect(() => on('machines:socketChanged', (view) => (socket = view)));

  async function play(text: string, name: string): Promise<void> {
    game = await call('machines:choose', { text, name });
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

<div class="screen">
  <header>
    <h1 class="visually-hidden">Machines</h1>
    <Segmented label="Machines" options={tabs} value={tab} onchange={show} />
    {#if game && tab !== 'file' && tab !== 'socket'}<MachinePicker {game} onchange={setGame} />{/if}
  </header>
  {#if tab === 'file'}
    <FileTab onplay={play} />
  {:else if tab === 'socket'}
    <SocketTab bind:socket />
  {:else if game}
    {#key text}
      {#if tab === 'play'}
        <PlayTab {game} onchange={setGame} />
      {:else if tab === 'search'}
        <SearchTab {game} />
      {:else}
        <EquationsTab {game} />
      {/if}
    {/key}
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
</style>
