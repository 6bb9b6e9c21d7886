<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import History from '@lucide/svelte/icons/history';
  import { messageOf } from '../../shared/input-error';
  import { LIMITS } from '../../shared/limits';
  import { takesGrids } from '../../shared/play/parts';
  import { LARGEST_SEED, type Setup } from '../../shared/play/setup';
  import type { PlayView } from '../../shared/play/view';
  import { call } from '../ipc.svelte';
  import { onCommands, shortcutOf } from '../shell/commands';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    view: PlayView;
  }

  const { view }: Props = $props();

  let form: HTMLFormElement;
  let seed: number | null = $state(null);
  let problem = $state('');
  let dealing = $state(false);

  // Every view brings a new copy of the setup. Only a real change may overwrite what is being typed.
  const savedText = $derived(JSON.stringify(view.setup));
  const setup = $derived.by(() => {
    const draft = $state(JSON.parse(savedText) as Setup);
    return draft;
  });
  const grids = $derived(takesGrids(view.part));

  $effect(() => onCommands({ new: () => form.requestSubmit() }));

  async function deal(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    dealing = true;
    try {
      // A field that is out of view may have been left empty.
      const fewest = setup.lights === 'difficulty' ? setup.fewest : view.setup.fewest;
      await call('play:deal', { setup: { ...setup, fewest }, seed: seed ?? undefined });
      [seed, problem] = [null, ''];
    } catch (error) {
      problem = messageOf(error);
    } finally {
      dealing = false;
    }
  }
</script>

{#snippet side(label: string, name: 'width' | 'height')}
  <label class="field">
    {label}
    <input type="number" min="1" max={LIMITS.windowBoardSide} required bind:value={setup[name]} />
  </label>
{/snippet}

<form class="card stack" aria-labelledby="setup-title" bind:this={form} onsubmit={deal} oninput={() => (problem = '')}>
  <div class="title">
    <h2 id="setup-title">Next board</h2>
    {#if view.seed !== undefined}<span class="muted">This one: seed <code>{view.seed}</code></span>{/if}
  </div>
  <div class="fields">
    {@render side(grids ? 'Width' : 'Length', 'width')}
    {#if grids}{@render side('Height', 'height')}{/if}
    {#if setup.lights !== 'off'}
      <label class="field wide">
        Seed
        <input type="number" min="0" max={LARGEST_SEED} placeholder="any" bind:value={seed} />
      </label>
    {/if}
  </div>
  <div class="fields">
    <label class="field wide">
      Lights
      <select bind:value={setup.lights}>
        <option value="random">Random</option>
        <option value="difficulty">By difficulty</option>
        <option value="off">All off</option>
      </select>
    </label>
    {#if setup.lights === 'difficulty'}
      <label class="field">
        Fewest presses
        <input type="number" min="1" max={LIMITS.windowBoardSide ** 2} required bind:value={setup.fewest} />
      </label>
    {/if}
  </div>
  <div>
    {#if setup.lights === 'random'}
      <label class="check"><input type="checkbox" bind:checked={setup.solvableOnly} />Solvable boards only</label>
    {/if}
    <label class="check"><input type="checkbox" bind:checked={setup.wrap} />Wrap around the edges</label>
  </div>
  {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  <div class="fields">
    <button class="button wide" title={shortcutOf('new')} aria-busy={dealing}><Dices />New board</button>
    <IconButton
      label="Back to the previous board"
      icon={History}
      disabled={!view.hasPrevious}
      onclick={() => call('play:previous')}
    />
  </div>
</form>

<style>
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }

  .title span {
    font-size: var(--text-sm);
  }

  .fields {
    display: flex;
    gap: var(--space-2);
  }

  .field {
    flex: 3 1 0;
  }

  .wide {
    flex: 4 1 0;
  }

  .check {
    min-height: 1.65rem;
  }

  [aria-busy='true'] {
    cursor: progress;
  }
</style>
