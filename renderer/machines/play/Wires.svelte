<script lang="ts">
  import type { Machine } from '../../../shared/machines/machine';

  /** A wire up from each button and one across to each light, with a dot where they are joined. A cell is one unit. */
  interface Props {
    machine: Machine;
    isPressed: (button: number) => boolean;
    /** The button or the light being pointed at, whose wires stand out. */
    button?: number;
    light?: number;
  }

  const { machine, isPressed, button: pointedButton, light: pointedLight }: Props = $props();

  const width = $derived(Math.max(1, machine.buttons.length));
  const height = $derived(machine.lights.length);
  const yOf = (light: number): number => height - light - 0.5;

  /** The way from a button to some of its lights. */
  function routeOf(button: number, lights: readonly number[]): string {
    if (lights.length === 0) return '';
    const x = button + 0.5;
    return `M${x} ${height}V${yOf(Math.max(...lights))}${lights.map((light) => `M${x} ${yOf(light)}H${width}`).join('')}`;
  }

  const dotsOf = (button: number, lights: readonly number[]): string =>
    lights.map((light) => `M${button + 0.5} ${yOf(light)}h0`).join('');

  const standingOut = $derived(
    machine.buttons.map((wires, button) =>
      button === pointedButton ? wires : wires.filter((wire) => wire === pointedLight),
    ),
  );
  const spoken = $derived(
    machine.buttons.map((wires, button) => `button ${button} to ${wires.join(', ') || 'nothing'}`),
  );
</script>

<svg role="img" aria-label="Wiring: {spoken.join('; ')}" viewBox="0 0 {width} {height}">
  <path class="wire" d={machine.buttons.map((wires, button) => routeOf(button, wires)).join('')} />
  {#each machine.buttons as wires, button (button)}
    <path class={['dot', { pressed: isPressed(button) }]} d={dotsOf(button, wires)} />
  {/each}
  <path class="wire live" d={standingOut.map((wires, button) => routeOf(button, wires)).join('')} />
  <path class="dot live" d={standingOut.map((wires, button) => dotsOf(button, wires)).join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke-linecap: round;
  }

  .wire {
    stroke: color-mix(in srgb, var(--lamp-off) 60%, var(--stage));
    stroke-width: 0.045;
  }

  .dot {
    stroke: var(--lamp-off);
    stroke-width: 0.26;
  }

  .dot.pressed {
    stroke: var(--ink);
  }

  .wire.live {
    stroke: var(--accent);
    stroke-width: 0.075;
  }

  .dot.live {
    stroke: var(--accent);
    stroke-width: 0.34;
  }
</style>
