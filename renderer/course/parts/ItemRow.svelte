<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Item, Path } from '../../../shared/course/draft';
  import { getEditing } from '../editing.svelte';
  import { place } from '../place.svelte';
  import ShowBox from './ShowBox.svelte';

  /** One line of a page's list: a box that shows or hides the item, and a button that opens it. */
  interface Props {
    /** Without one, there is nothing to hide. */
    item?: Item;
    title: string;
    path: Path;
    isOpen: boolean;
    /** Students do not get it, although its own box may be ticked. */
    isLeftOut?: boolean;
    /** A few characters at the end of the line. */
    aside?: string;
    warning?: string;
    /** In place of opening it. */
    onclick?: () => unknown;
    level?: 'heading' | 'inner';
  }

  const { item, title, path, isOpen, isLeftOut = false, aside, warning, level, onclick }: Props = $props();
  const editing = getEditing();

  const name = $derived(title.trim() || 'Untitled');
  const isUnfinished = $derived(editing.problemsIn(path).length > 0);
  const trouble = $derived(isUnfinished ? 'Unfinished' : warning);

  function keepInView(row: HTMLElement): void {
    if (isOpen) row.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['row', level, { open: isOpen, off: item?.hidden || (isLeftOut && !isUnfinished) }]} {@attach keepInView}>
  {#if item}<ShowBox {item} {name} />{/if}
  <button aria-current={isOpen} title={name} onclick={onclick ?? (() => place.show(path))}>
    <span class="name">{name}</span>
    {#if trouble}<span class="trouble" title={trouble}><TriangleAlert role="img" aria-label={trouble} /></span>{/if}
    {#if aside}<span class="aside">{aside}</span>{/if}
  </button>
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-sm);
    /* Clear of the list's footer, with its neighbours in sight. */
    scroll-margin-block: 3rem 6rem;
  }

  .row:hover {
    background: var(--sunken);
  }

  .row.open {
    background: var(--accent-soft);
  }

  .heading {
    font-weight: 700;
  }

  .inner {
    margin-left: var(--space-3);
  }

  button {
    flex: 1;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    min-height: 2.1em;
    padding: 0.2em 0;
    border: 0;
    background: none;
    line-height: 1.2;
    text-align: left;
    outline-offset: 0;
  }

  .name {
    margin-right: auto;
    overflow-wrap: anywhere;
  }

  .off .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .trouble {
    display: flex;
    color: var(--warn);
  }

  .aside {
    color: var(--muted);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
