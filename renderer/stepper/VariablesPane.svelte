<script lang="ts">
  import type { Jump } from '../../shared/ipc/stepper';
  import type { StepView } from '../../shared/stepper/view';
  import Board from '../board/Board.svelte';
  import Calls from '../trace/Calls.svelte';
  import { pictureOfLights } from './picture';
  import Sentence from './Sentence.svelte';

  interface Props {
    view: StepView;
    hasPrinted: boolean;
    onjump: (jump: Jump) => unknown;
  }

  const { view, hasPrinted, onjump }: Props = $props();
  const { variables, calls, building, printed } = $derived(view);
</script>

<div class="stack pane">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="card variables" aria-label="Variables" tabindex="0">
    <dl>
      {#each variables as { names, text, drawn, isChanged, isGlobal, note }, index (index)}
        <div class={{ isChanged, list: drawn || note || text.length > 12 }}>
          <dt><code>{names.join(' = ')}</code></dt>
          <dd>
            <code>= {text}</code>
            {#if isGlobal}<small class="muted">global</small>{/if}
            {#if isChanged}<span class="visually-hidden">(just changed)</span>{/if}
          </dd>
          {#if drawn}
            {const picture = $derived(pictureOfLights(drawn.lights, drawn.marks))}
            <dd class="stage" style:--rows={picture.board.height}>
              <Board
                {...picture}
                label={names.join(' and ')}
                largest="2.3rem"
                onpress={(cell) => onjump({ to: 'item', name: names[0], cell })}
              />
            </dd>
          {/if}
          {#if note}<dd class="callout warn"><Sentence words={note} /></dd>{/if}
        </div>
      {/each}
    </dl>
    {#if variables.length === 0}<p class="muted">There are no variables here yet.</p>{/if}
  </section>
  {#if calls.length > 0 || building}
    <section class="card calls" aria-label="Calls">
      <Calls
        calls={calls.map(({ text }) => text)}
        fold={calls.findIndex(({ step }) => step === undefined)}
        {building}
        onpick={(depth) => onjump({ to: 'step', step: calls[depth].step ?? view.step })}
      />
    </section>
  {/if}
  {#if hasPrinted}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section class="card printed" aria-label="Printed so far" tabindex="0">
      {#if printed}<div>
          <small class="muted" aria-hidden="true">Printed</small>
          <pre>{printed}</pre>
        </div>{:else}<p class="muted">Nothing is printed yet.</p>{/if}
    </section>
  {/if}
</div>

<style>
  .pane {
    gap: var(--space-2);
  }

  section {
    position: relative;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  .variables {
    flex: 1 1 0;
    min-height: 35%;
  }

  dl,
  dd {
    margin: 0;
  }

  dl,
  dl > div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: var(--space-1) var(--space-2);
  }

  dl > div {
    padding: 0.1em var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  /* Numbers come first, where a tall grid cannot push them out of view. */
  dl > .list {
    order: 1;
    width: 100%;
    padding-block: var(--space-1);
  }

  dl > .isChanged {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  dt {
    font-weight: 800;
  }

  dt + dd {
    flex: 1 1 auto;
    word-spacing: -0.2em;
  }

  .list dt + dd {
    flex-basis: 0;
    font-size: var(--text-sm);
  }

  .stage {
    width: 100%;
    height: min(var(--rows) * 2.3rem + 2.8rem, 24vh);
    border-radius: var(--radius);
  }

  .callout {
    width: 100%;
    padding: 0.15em var(--space-2);
    font-size: var(--text-sm);
  }

  .calls {
    flex: 0 1 auto;
  }

  /* Reversed, so that it stays at its end. */
  .printed {
    flex: none;
    display: flex;
    flex-direction: column-reverse;
    height: max(3.9rem, 11vh);
    font-size: var(--text-sm);
  }

  .printed small {
    position: sticky;
    top: 0;
    float: right;
    font-size: inherit;
  }

  pre {
    white-space: pre-wrap;
  }

  @container style(--small: true) {
    .stage {
      height: min(var(--rows) * 2.3rem + 2.8rem, 9rem);
    }
  }
</style>
