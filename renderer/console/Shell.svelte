<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import Square from '@lucide/svelte/icons/square';
  import type { Snippet } from 'svelte';
  import { LIMITS } from '../../shared/limits';
  import { grouped } from '../../shared/text/plural';
  import StepperDialog from '../stepper/StepperDialog.svelte';
  import type { ConsoleStatus, PythonConsole } from './python-console.svelte';
  import Prompt from './Prompt.svelte';
  import Traceback from './Traceback.svelte';

  interface Props {
    python: PythonConsole;
    history: readonly string[];
    onremember: (line: string) => unknown;
    online?: (line: number) => unknown;
    actions?: Snippet;
  }

  const { python, history, onremember, online, actions }: Props = $props();

  const STATUS: Record<ConsoleStatus, string> = {
    ready: 'Ready',
    more: 'An empty line ends the block',
    running: 'Running',
    'wants click': 'Waiting for a click',
    'wants line': 'Waiting for an answer',
    'wants resume': 'Paused at a breakpoint',
  };

  let prompt: Prompt;
  let scroller: HTMLElement;

  export function focus(): void {
    prompt.focus();
  }

  export function enter(line: string): void {
    if (!python.isBusy && line.trim() !== '') onremember(line);
    python.enter(line);
    scroller.scrollTop = 0;
  }
</script>

<section class="card" aria-label="Shell">
  <header class="toolbar">
    <p role="status" aria-live="off" class={{ busy: python.isBusy }}>{STATUS[python.status]}</p>
    {@render actions?.()}
    <button class="button" aria-disabled={python.lastEntry === undefined} onclick={() => python.stepThrough()}>
      <Footprints /> Step through
    </button>
    <button class={['button', { danger: python.isBusy }]} aria-disabled={!python.isBusy} onclick={() => python.stop()}>
      <Square /> Stop
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="log" role="log" aria-live="off" aria-label="Output" tabindex="0" bind:this={scroller}>
    <div>
      {#if python.hasDropped}<p class="notice">
          Only the last {grouped(LIMITS.pythonOutputLines)} lines are kept.
        </p>{/if}
      {#each python.blocks as block (block.id)}
        {#if block.kind === 'traceback'}
          <Traceback
            traceback={block.traceback}
            {online}
            onstep={block.entry === undefined ? undefined : () => python.stepThrough(block.entry)}
          />
        {:else if block.entry !== undefined}
          <div class="steppable">
            <p class="entry">{block.text}</p>
            <button
              class="button quiet"
              aria-label="Step through {block.text.slice(4, 60)}"
              title="Step through this"
              onclick={() => python.stepThrough(block.entry)}
            >
              <Footprints />
            </button>
          </div>
        {:else}
          <p class={[block.kind, { long: block.lines > 20 }]} style:--lines={block.lines}>{block.text}</p>
        {/if}
      {/each}
    </div>
  </div>
  <Prompt bind:this={prompt} {python} {history} placeholder="Type Python and press Enter" onenter={enter} />
</section>
{#if python.stepping}
  <StepperDialog subject={python.stepping} {online} onclose={() => python.closeStepper()} />
{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  header {
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-3);
    font-size: var(--text-sm);
  }

  [role='status'] {
    flex: 1;
    color: var(--muted);
    font-weight: 600;
  }

  .busy {
    color: var(--accent);
  }

  /* Reversed, with one child, so that it stays at its end as output comes, unless it has been scrolled back. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    padding: 0 var(--space-3) var(--space-2);
    overflow-y: auto;
    font: var(--text-sm) / 1.5 var(--mono);
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  .log p {
    white-space: pre-wrap;
  }

  .long {
    content-visibility: auto;
    contain-intrinsic-height: calc(var(--lines) * 1lh);
  }

  .entry {
    color: var(--accent);
  }

  .steppable {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }

  .steppable button {
    min-height: 1.5rem;
    padding: 0 var(--space-2);
    color: var(--muted);
  }

  .notice {
    color: var(--muted);
    font-family: var(--font);
    font-style: italic;
  }
</style>
