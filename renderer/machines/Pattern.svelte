<script lang="ts">
  import { spokenPattern } from './spoken';

  /** A row of small lamps, light 0 first. It belongs on a `.stage`. */
  interface Props {
    /** Such as `.##.`. */
    pattern: string;
  }

  const { pattern }: Props = $props();
</script>

<svg
  role="img"
  aria-label={spokenPattern(pattern)}
  viewBox="0 0 {pattern.length * 10} 10"
  style:width="{pattern.length * 0.85}em"
>
  {#each pattern as light, index (index)}
    <circle class={{ on: light === '#' }} cx={index * 10 + 5} cy="5" r={light === '#' ? 4.2 : 2.2} />
  {/each}
</svg>

<style>
  svg {
    min-width: 0;
    max-width: 100%;
    height: 0.85em;
    vertical-align: -0.08em;
  }

  circle {
    fill: none;
    stroke: var(--lamp-off);
    stroke-width: 1.1;
  }

  .on {
    fill: var(--lamp);
    stroke: none;
  }
</style>
