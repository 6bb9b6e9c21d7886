<script lang="ts">
  import { counted } from '../../shared/text/plural';
  import { shell } from '../shell/shell.svelte';
  import { type Hit, search, type Shelf, SHELVES, STUDENT_SHELVES } from './manual';
  import { shortcutGroups } from './shortcut-groups';

  interface Props {
    current: string;
    onopen: (place: string) => void;
  }

  const { current, onopen }: Props = $props();

  // Components draw these two pages. Their text here is for the search.
  const thisApp: Shelf = $derived({
    title: 'This app',
    pages: [
      {
        path: 'shortcuts',
        title: 'Keyboard shortcuts',
        markdown: `Keyboard shortcuts ${Object.entries(shortcutGroups(shell.state)).flat(3).join(' ')}`,
      },
      {
        path: 'about',
        title: 'About and diagnostics',
        markdown: 'About and diagnostics: version, data folder, licences',
      },
    ],
  });

  let wantsAll = $state(false);
  const showsAll = $derived(wantsAll || shell.state.isTeacher);
  const [first, ...others] = $derived(showsAll ? SHELVES : STUDENT_SHELVES);
  const shelves = $derived([first, thisApp, ...others]);

  let query = $state('');
  const hits = $derived(query.trim() ? search(query, shelves) : undefined);

  const openHit = ({ page, anchor }: Hit): unknown => onopen(`${page.path}#${anchor}`);
</script>

<nav aria-label="Manual">
  <input
    type="search"
    aria-label="Search the manual"
    placeholder="Search the manual"
    bind:value={query}
    onkeydown={({ key }) => key === 'Enter' && hits?.[0] && openHit(hits[0])}
  />
  <div class="list">
    <p role="status" class={{ label: hits }}>
      {#if hits}{hits.length > 0 ? counted(hits.length, 'section') : 'Nothing found. Try other words.'}{/if}
    </p>
    {#if hits}
      {#each hits as hit (hit)}
        <button onclick={() => openHit(hit)}>
          {hit.heading}
          {#if hit.heading !== hit.page.title}<small class="muted">{hit.page.title}</small>{/if}
        </button>
      {/each}
    {:else}
      {#each shelves as shelf (shelf.title)}
        <div role="group" aria-label={shelf.title}>
          <p class="label" aria-hidden="true">{shelf.title}</p>
          {#each shelf.pages as { path, title } (path)}
            <button aria-current={path === current ? 'page' : undefined} onclick={() => onopen(path)}>{title}</button>
          {/each}
        </div>
      {/each}
    {/if}
  </div>
  {#if !shell.state.isTeacher}
    <label class="check muted">
      <input type="checkbox" bind:checked={wantsAll} />Include the pages for teachers and administrators
    </label>
  {/if}
</nav>

<style>
  nav {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
  }

  .list {
    overflow-y: auto;
  }

  .check {
    padding-inline: var(--space-3);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .label {
    padding: var(--space-3) var(--space-3) var(--space-1);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 700;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0.3rem var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    line-height: 1.3;
    text-align: start;
    outline-offset: -3px;
  }

  button:hover,
  button[aria-current] {
    background: var(--accent-soft);
  }

  button[aria-current] {
    color: var(--accent);
    font-weight: 650;
  }
</style>
