<script lang="ts">
  import { tick } from 'svelte';
  import type { ScreenProps } from '../../shared/screens';
  import { focusPlace } from '../ui/lost-focus';
  import About from './About.svelte';
  import Contents from './Contents.svelte';
  import { htmlOf, pageAt } from './manual';
  import './prose.css';
  import Shortcuts from './Shortcuts.svelte';

  // A place is `shortcuts`, `about`, or a page of the manual with an optional `#anchor`.
  const { destination }: ScreenProps = $props();
  let opened = $derived({ place: destination.place ?? '' });
  const [path, anchor] = $derived(opened.place.split('#'));
  const page = $derived(path === 'shortcuts' || path === 'about' ? undefined : pageAt(path));
  let article: HTMLElement;

  function reveal(): HTMLElement {
    const heading = anchor ? article.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(anchor)}"]`) : null;
    if (heading) heading.scrollIntoView();
    else article.scrollTo(0, 0);
    return heading ?? article.querySelector('h1') ?? article;
  }

  $effect(() => {
    if (opened) reveal();
  });

  /** The keyboard goes to the heading, so that a screen reader names it and reads on from there. */
  async function open(place: string): Promise<void> {
    opened = { place };
    await tick();
    focusPlace(reveal());
  }

  function followLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    void open(href.slice(1));
  }
</script>

<div class="help">
  <Contents current={page?.path ?? path} onopen={open} />
  <!-- It takes the focus so that keys can scroll it, and the clicks are its links' own. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <article class="card" tabindex="0" aria-label="Page" bind:this={article} onclick={followLink}>
    <div class="prose">
      {#if page}
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own docs, with any HTML in them escaped -->
        {@html htmlOf(page)}
      {:else if path === 'shortcuts'}
        <Shortcuts />
      {:else}
        <About />
      {/if}
    </div>
  </article>
</div>

<style>
  .help {
    display: grid;
    grid-template: minmax(0, 1fr) / min(16rem, 30%) minmax(0, 1fr);
    gap: var(--space-4);
    width: min(100%, 76rem);
    margin-inline: auto;
    padding: var(--space-4);
  }

  article {
    padding: var(--space-5) var(--space-6) var(--space-6);
    overflow-y: auto;
    scroll-padding-top: var(--space-4);
    outline-offset: -3px;
  }

  @container style(--small: true) {
    /* The contents and the page each keep their own place. */
    .help {
      contain: size;
    }
  }
</style>
