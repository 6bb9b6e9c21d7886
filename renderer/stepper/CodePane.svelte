<script lang="ts">
  import type { Jump } from '../../shared/ipc/stepper';
  import type { Overview, StepView } from '../../shared/stepper/view';
  import Listing from '../trace/Listing.svelte';

  interface Props {
    overview: Overview;
    view: StepView;
    onjump: (jump: Jump) => unknown;
  }

  const { overview, view, onjump }: Props = $props();

  /** A very long file is drawn in stretches of three times this, with the current line in the middle third. */
  const STRETCH = 300;

  let scroller: HTMLElement;

  const current = $derived(view.place.line);
  const first = $derived(Math.max(0, Math.floor(current / STRETCH) - 1) * STRETCH);
  const lines = $derived(overview.lines.slice(first, first + 3 * STRETCH));
  const ran = $derived(new Set(overview.ranLines));
  const outcomes = $derived(new Map(view.why?.path.map(({ line, outcome }) => [line, outcome])));

  $effect(() => {
    void view;
    const line = scroller.querySelector<HTMLElement>('[aria-current=step]');
    if (!line) return;
    const top = line.offsetTop - scroller.scrollTop;
    const margin = 2.5 * parseFloat(getComputedStyle(line).lineHeight);
    const isInView = top >= margin && top + line.offsetHeight <= scroller.clientHeight - margin;
    if (!isInView) scroller.scrollTop = line.offsetTop - scroller.clientHeight / 2;
  });

  /** The lines are one tab stop, and Up and Down move among those that ran. */
  function moveFocus(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const buttons = [...scroller.querySelectorAll('button')];
    buttons[buttons.findIndex((button) => button === event.target) + by]?.focus();
  }
</script>

<section class={['card', { isError: view.account.isError }]} aria-label="Code">
  <div class="scroller" bind:this={scroller}>
    <Listing {lines} current={current - first} span={view.place}>
      {#snippet gutter(index)}
        {const line = $derived(first + index)}
        {const number = $derived(line < overview.fileLines ? line + 1 : line === overview.fileLines ? '>>>' : '...')}
        {const outcome = $derived(outcomes.get(line + 1))}
        {#if ran.has(line)}
          <button
            class={['number', { waiting: line !== current && view.waiting.includes(line) }]}
            tabindex={line === current ? 0 : -1}
            aria-label={line < overview.fileLines
              ? `Run to line ${number}: ${overview.lines[line].trim()}`
              : 'Run to the line at the prompt'}
            title="Run to this line"
            onkeydown={moveFocus}
            onclick={() => onjump({ to: 'line', line })}
          >
            {number}
          </button>
        {:else}
          <span class="number idle">{number}</span>
        {/if}
        {#if outcome !== undefined}<span class="outcome">{outcome ? 'true' : 'false'}</span>{/if}
      {/snippet}
    </Listing>
  </div>
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
  }

  .scroller {
    position: relative;
    height: 100%;
    overflow-y: auto;
    font-size: 0.94rem;
  }

  .scroller :global(.line) {
    min-height: 1.5rem;
    line-height: 1.5rem;
  }

  .isError :global([aria-current='step']) {
    --accent: var(--bad);
    --accent-soft: var(--bad-soft);
  }

  .number {
    flex: none;
    width: 4.6ch;
    padding: 0 1.4ch 0 0;
    border: 0;
    background: none;
    font: 700 0.85em / 1.5rem var(--mono);
    text-align: right;
    outline: none;
  }

  .idle {
    color: var(--muted);
    font-weight: 300;
  }

  /* The whole line is the button. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  button:hover::after {
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }

  button:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  .waiting::after {
    left: -0.3em;
    border-left: 0.3em dotted var(--accent);
  }

  .outcome {
    order: 1;
    flex: none;
    margin-left: var(--space-2);
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.45;
  }
</style>
