<script lang="ts">
  import type { Sheet } from '../../../shared/lesson/worksheet';
  import BoardTasks from './BoardTasks.svelte';
  import TracingTasks from './TracingTasks.svelte';

  /** One page, sized in em: at 11pt it fits both A4 and Letter, and smaller it is its own preview. */
  interface Props {
    sheet: Sheet;
  }

  const { sheet }: Props = $props();
</script>

<article>
  <header>
    <p class="title">{sheet.title}</p>
    <p><b>{sheet.isKey ? 'ANSWER KEY · ' : ''}Version {sheet.version}</b></p>
  </header>
  {#if !sheet.isKey}<p class="name">Name</p>{/if}
  {#if sheet.kind === 'boards'}<BoardTasks tasks={sheet.tasks} />{:else}<TracingTasks tasks={sheet.tasks} />{/if}
  <p class="small">
    {sheet.course} · set {sheet.set} · {sheet.kind === 'boards'
      ? 'To try a board, enter its code in Play.'
      : 'Trace by hand first, and only then run it.'}
  </p>
</article>

<style>
  article {
    --rule: 1px solid #777;
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    width: 47em;
    height: 65em;
    background: #fff;
    color: #000;
    line-height: 1.3;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 0.15em solid;
  }

  .title {
    font-size: 1.7em;
    font-weight: 750;
  }

  .name {
    width: 60%;
    padding-top: 0.7em;
    border-bottom: var(--rule);
  }

  .small {
    font-size: 0.85em;
  }

  /* What the key fills in. */
  article :global(.answer) {
    color: #1d3a9c;
    font-weight: 600;
  }
</style>
