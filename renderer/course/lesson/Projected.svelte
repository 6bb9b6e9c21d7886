<script lang="ts">
  import type { Action } from '../../../shared/lesson/action';
  import type { StepView } from '../../../shared/lesson/view';
  import Slide from '../../lesson/room/Slide.svelte';

  /** A slide with as many rem across and down as it has on a projector, where 1rem is 3.6% of the height. */
  interface Props {
    step: StepView;
    /** Width over height, at least 4/3. */
    shape: number;
    act?: (action: Action) => unknown;
  }

  const { step, shape, act = () => undefined }: Props = $props();
</script>

<div class="as-projected" style:--shape={shape}>
  <Slide {step} {act}>{#snippet controls()}<span class="controls"></span>{/snippet}</Slide>
</div>

<style>
  div {
    --height: calc(100rem / 3.6);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: calc(var(--height) * var(--shape));
    height: var(--height);
    overflow: hidden;
    background: var(--ground);
    color: var(--ink);
  }

  /* The room that the presenter's buttons take. */
  .controls {
    height: 2.35em;
  }
</style>
