<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Action } from '../../../shared/lesson/action';
  import type { StepView } from '../../../shared/lesson/view';
  import { call } from '../../ipc.svelte';
  import { shell } from '../../shell/shell.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { getEditing } from '../editing.svelte';
  import Projected from './Projected.svelte';

  /** One step on the smallest projector, which can be clicked and stepped through. */
  const { id, isShown }: { id: string; isShown: boolean } = $props();
  const editing = getEditing();

  let actions: Action[] = $state.raw([]);
  let step: StepView | undefined = $state.raw();
  let [room, width] = $state([0, 1]);

  const act = (action: Action): unknown => (actions = [...actions, action]);

  $effect(() => {
    // A new view means that main has a newer draft.
    void editing.view;
    void call('course:preview', { step: id, actions }).then((next) => (step = next));
  });

  async function tryAsStudent(): Promise<void> {
    await editing.saved;
    shell.go({ screen: 'lesson', place: id });
  }
</script>

<section class="pane" aria-label="Preview">
  <p class="eyebrow">On the projector</p>
  <div class="frame" bind:clientWidth={room}>
    <div class="scaled" style:scale={room / width} bind:clientWidth={width}>
      {#if step}<Projected {step} shape={4 / 3} {act} />{/if}
    </div>
  </div>
  {#if step}
    {const { beat, beats } = $derived(step.place)}
    <div class="inline controls">
      <IconButton label="Back" icon={ChevronLeft} disabled={beat === 0} onclick={() => act({ kind: 'back' })} />
      <IconButton
        label="Next reveal"
        icon={ChevronRight}
        disabled={beat === beats - 1}
        onclick={() => act({ kind: 'next' })}
      />
      <IconButton
        label="Start the step again"
        icon={RotateCcw}
        disabled={actions.length === 0}
        onclick={() => (actions = [])}
      />
      <button class="button" disabled={!isShown || !shell.state.screens.includes('lesson')} onclick={tryAsStudent}>
        Try it as a student
      </button>
    </div>
  {/if}
  <div role="status">
    {#if editing.tooLarge.includes(id)}
      <p class="callout warn">
        <b>This step will not fit a projector.</b> At some reveal its words or its Python run off the screen, or its lights
        are too small for the back row. Shorten it, split it in two, or use a smaller board.
      </p>
    {/if}
  </div>
</section>

<style>
  .frame {
    aspect-ratio: 4 / 3;
    min-height: 0;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line-strong);
    margin: 1px;
    contain: strict;
  }

  .scaled {
    width: max-content;
    transform-origin: 0 0;
  }

  .controls {
    gap: 0;
  }

  button {
    margin-left: auto;
  }
</style>
