<script lang="ts">
  import type { Item } from '../../../shared/course/draft';
  import { SCREEN_TITLES, type STUDENT_SCREENS } from '../../../shared/screens';
  import { WHY_TITLES, type WhyTab } from '../../../shared/why/view';
  import { getEditing } from '../editing.svelte';
  import MoveButtons from '../parts/MoveButtons.svelte';
  import ShowBox from '../parts/ShowBox.svelte';

  const editing = getEditing();

  const SCREEN_WORDS: Record<(typeof STUDENT_SCREENS)[number], string> = {
    play: 'The game itself. The app opens here, so it stays.',
    lesson: 'The steps, for students alone and for the projector.',
    why: 'The mathematics behind the game.',
    code: 'The editor, the exercises, the checks and Hand in.',
    machines: 'A bonus puzzle, with buttons wired to any lights.',
  };
  const TOPIC_WORDS: Record<WhyTab, string> = {
    order: 'Why the order of presses makes no difference.',
    chasing: 'Winning a board one row at a time.',
    elimination: 'Solving a board as a system of equations.',
    quiet: 'Presses that change nothing.',
    random: 'How long a computer takes by chance.',
    'dead-ends': 'How many boards can never be won.',
  };

  const { draft } = $derived(editing);
  const { screens, topics } = $derived(editing.view.course);
</script>

{#snippet row(items: Item[], item: Item, name: string, words: string)}
  <li class="inline">
    <label class="check">
      <ShowBox {item} {name} disabled={item.id === 'play'} />
      <span class={{ muted: item.hidden }}><b>{name}</b><br /><span class="help">{words}</span></span>
    </label>
    <MoveButtons {items} {item} {name} />
  </li>
{/snippet}

<div class="page no-list panes">
  <section class="card pane" aria-label="Screens to show">
    <h2>Screens</h2>
    <ul class="bare-list">
      {#each draft.screens as item (item.id)}{@render row(
          draft.screens,
          item,
          SCREEN_TITLES[item.id],
          SCREEN_WORDS[item.id],
        )}{/each}
    </ul>
    <p class="callout" role="status">
      Students get {[...screens, 'help' as const].map((id) => SCREEN_TITLES[id]).join(' · ')}
    </p>
    {#if !screens.includes('machines') && draft.chapters.some(({ id, hidden }) => id === 'machines' && !hidden)}
      <p class="help">The lesson’s bonus chapter is about machines too. You can hide that in Steps.</p>
    {/if}
  </section>
  <section class="card pane" aria-label="Topics to show">
    <h2>Topics in Why</h2>
    <ul class="bare-list">
      {#each draft.topics as item (item.id)}{@render row(
          draft.topics,
          item,
          WHY_TITLES[item.id],
          TOPIC_WORDS[item.id],
        )}{/each}
    </ul>
    <p class="callout" role="status">
      {screens.includes('why')
        ? `Students get ${topics.map((id) => WHY_TITLES[id]).join(' · ')}`
        : 'Why is hidden, so students get none of these.'}
    </p>
  </section>
</div>

<style>
  li {
    gap: 0;
    padding-block: var(--space-2);
    line-height: 1.3;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  label {
    flex: 1;
    gap: var(--space-3);
  }
</style>
