<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../shared/input-error';
  import { LIMITS } from '../../shared/limits';
  import { takesGrids } from '../../shared/play/parts';
  import { LARGEST_SEED, type Setup } from '../../shared/play/setup';
  import type { PlayView } from '../../shared/play/view';
  import { call } from '../ipc.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';

  interface Props {
    view: PlayView;
    onclose: () => void;
  }

  const { view, onclose }: Props = $props();

  const LIGHTS: { value: Setup['lights']; label: string }[] = [
    { value: 'random', label: 'Random' },
    { value: 'difficulty', label: 'By difficulty' },
    { value: 'off', label: 'All off' },
  ];

  const setup = $state(untrack(() => ({ ...view.setup })));
  let seed: number | null = $state(null);
  let problem = $state('');
  let dealing = $state(false);

  const grids = $derived(takesGrids(view.part));

  async function deal(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    dealing = true;
    try {
      // A field that is out of view may have been left with anything in it.
      const fewest = setup.lights === 'difficulty' ? setup.fewest : view.setup.fewest;
      await call('play:deal', { setup: { ...setup, fewest }, seed: seed ?? undefined });
      onclose();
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

<Dialog title="Choose the next board" {onclose}>
  <form id="setup" class="stack" onsubmit={deal} oninput={() => (problem = '')}>
    <div class="inline">
      {@render side(grids ? 'Width' : 'Length', 'width')}
      {#if grids}{@render side('Height', 'height')}{/if}
      <label class="field">
        Seed
        <input type="number" min="0" max={LARGEST_SEED} placeholder="any" bind:value={seed} />
      </label>
    </div>
    <p class="muted">
      The same choices and seed always give the same board.
      {#if view.seed !== undefined}The one in play has seed {view.seed}.{/if}
    </p>
    <Segmented label="Lights" options={LIGHTS} value={setup.lights} onchange={(lights) => (setup.lights = lights)} />
    <div class="detail inline">
      {#if setup.lights === 'random'}
        <label class="check"><input type="checkbox" bind:checked={setup.solvableOnly} />Solvable boards only</label>
      {:else if setup.lights === 'difficulty'}
        <label class="check">
          Fewest presses that win it
          <input type="number" min="1" max={LIMITS.windowBoardSide ** 2} required bind:value={setup.fewest} />
        </label>
      {:else}
        <p class="muted">A board that starts all off can always be won.</p>
      {/if}
    </div>
    <label class="check"><input type="checkbox" bind:checked={setup.wrap} />Wrap around the edges</label>
    {#if problem}<p class="callout bad" role="alert">{problem}</p>{/if}
  </form>
  {#snippet actions()}
    <button class="button primary" form="setup">{dealing ? 'Dealing…' : 'Deal'}</button>
  {/snippet}
</Dialog>

<style>
  .field {
    flex: 1;
  }

  .detail {
    height: 2.4rem;
  }
</style>
