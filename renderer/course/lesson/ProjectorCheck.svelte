<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { getEditing } from '../editing.svelte';
  import { fits } from './fits';
  import Projected from './Projected.svelte';

  /** Draws each step that the teacher wrote, out of sight and one at a time, to see whether a projector has room for it. */
  const editing = getEditing();

  const SHAPES = [4 / 3, 16 / 9];

  /** By the id of the step. */
  const measured = new SvelteMap<string, { text: string; isFit: boolean }>();

  const steps = $derived(
    Object.entries(editing.view.slides).map(([id, slides = []]) => ({ id, slides, text: JSON.stringify(slides) })),
  );
  const next = $derived(steps.find(({ id, text }) => measured.get(id)?.text !== text));

  $effect(() => {
    editing.tooLarge = steps.flatMap(({ id }) => (measured.get(id)?.isFit === false ? id : []));
  });

  function measure(holder: HTMLElement): () => void {
    const step = next;
    // By then the boards have taken their size, and the teacher has paused.
    const timer = setTimeout(
      () => step && measured.set(step.id, { text: step.text, isFit: [...holder.children].every(fits) }),
      100,
    );
    return () => clearTimeout(timer);
  }
</script>

{#if next}
  <div inert aria-hidden="true" {@attach measure}>
    {#each next.slides as step, index (index)}
      {#each SHAPES as shape (shape)}<Projected {step} {shape} />{/each}
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: 0;
    left: 0;
    visibility: hidden;
  }
</style>
