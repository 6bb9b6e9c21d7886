<script lang="ts">
  import type { Jump } from '../../shared/ipc/stepper';
  import type { Account, StepView } from '../../shared/stepper/view';
  import { readOut } from '../ui/read-out';
  import Sentence from './Sentence.svelte';

  /** What the step did, or why a light is as it is. A screen reader reads it out at each step. */
  interface Props {
    view: StepView;
    onjump: (jump: Jump) => unknown;
  }

  const { view, onjump }: Props = $props();
  const { account, why } = $derived(view);
  const placeOf = ({ line }: Account): string => (line ? `Line ${line}` : 'At the prompt');

  let scroller: HTMLElement;

  $effect(() => {
    void view;
    scroller.scrollTop = 0;
  });
</script>

{#snippet working({ stages, notes }: Account)}
  {#if stages.length > 0}
    <p class="stages">
      {#each stages as stage, index (index)}
        <span>
          {#if index > 0}<i aria-hidden="true">→</i><span class="visually-hidden">becomes</span>{/if}
          <code>
            {#each stage as { kind, text }, at (at)}<span
                class={kind}
                title={kind === 'skipped' ? 'Python did not need to look at this' : undefined}
              >
                {text}
              </span>{/each}
          </code>
        </span>
      {/each}
    </p>
  {/if}
  {#each notes as words, index (index)}<p class="callout warn"><Sentence {words} /></p>{/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section class="card" aria-label="What happened" tabindex="0" bind:this={scroller} {@attach readOut}>
  {#if why}
    <h3 class={{ bad: why.isWrong }}><Sentence words={why.title} /></h3>
    <p><Sentence words={why.lead} /></p>
    {#if why.note}<p class="callout warn">{why.note}</p>{/if}
    <ol class="bare-list">
      {#each why.path as each (each.step)}
        <li>
          <button
            class="button"
            data-read
            title="Go to this step"
            onclick={() => onjump({ to: 'step', step: each.step })}
          >
            {placeOf(each)}
          </button>
          <div>
            {@render working(each)}
            <p class="muted said"><Sentence words={each.words} /></p>
          </div>
        </li>
      {/each}
    </ol>
  {:else}
    <h3 class={{ bad: account.isError }}>
      <span class="place">{placeOf(account)}</span>
      <Sentence words={account.words} />
    </h3>
    <div class="large">{@render working(account)}</div>
  {/if}
</section>

<style>
  section {
    position: relative;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-lg);
    font-weight: 600;
    line-height: 1.3;
    text-wrap: wrap;
  }

  .bad {
    color: var(--bad);
  }

  .place {
    display: block;
    color: var(--muted);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  li button {
    flex: none;
    min-width: 5em;
    min-height: 1.8em;
    padding: 0 0.5em;
    font-size: var(--text-sm);
  }

  .said,
  li .callout {
    font-size: var(--text-sm);
  }

  .stages {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.5em;
  }

  .large .stages {
    flex-direction: column;
    margin-top: var(--space-2);
    padding-left: 1.4em;
  }

  i {
    color: var(--muted);
    font-style: normal;
  }

  .large i {
    position: absolute;
    translate: -1.4em;
  }

  code {
    word-spacing: -0.15em;
  }

  .value {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 700;
  }

  .skipped {
    color: var(--muted);
    text-decoration: line-through;
  }

  .callout {
    width: fit-content;
    margin-block: var(--space-1);
    padding: 0.15em var(--space-2);
  }

  .large .callout {
    margin-top: var(--space-2);
  }
</style>
