<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot';

  /** An Observable Plot that fills its parent, which must have a height. Marks take colours such as `var(--accent)`. */
  interface Props {
    /** What the chart shows, for someone who cannot see it. */
    label: string;
    options: PlotOptions;
    /** How wide it must be for its labels to stay apart, in ems. With less room the type shrinks, and then it scrolls. */
    leastWidth?: number;
  }

  const { label, options, leastWidth = 20 }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  function draw(holder: HTMLElement): void {
    if (width === 0 || height === 0) return;
    const em = parseFloat(getComputedStyle(holder).fontSize);
    const chart = plot({
      width,
      height,
      marginTop: 2.2 * em,
      marginRight: 1.5 * em,
      marginBottom: 3.2 * em,
      marginLeft: 3.6 * em,
      style: { font: 'inherit', overflow: 'visible' },
      ...options,
    });
    // Plot labels its groups in a way that ARIA does not allow. The holder speaks for them all.
    chart.ariaHidden = 'true';
    holder.replaceChildren(chart);
  }
</script>

<div class="scrolls-sideways" style:--least-width={leastWidth}>
  <div role="img" aria-label={label} bind:clientWidth={width} bind:clientHeight={height} {@attach draw}></div>
</div>

<style>
  .scrolls-sideways {
    container-type: size;
    width: 100%;
    height: 100%;
    min-height: 8rem;
  }

  [role='img'] {
    min-width: calc(var(--least-width) * 1em);
    height: 100%;
    contain: size;
    color: var(--muted);
    font-size: clamp(0.7rem, 99cqw / var(--least-width), var(--text-sm));
  }
</style>
