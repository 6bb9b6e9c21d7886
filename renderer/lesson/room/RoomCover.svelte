<script lang="ts">
  import type { Cover } from '../../../shared/lesson/view';
  import { KEY_BINDINGS } from '../presenter-keys';

  /** What stands in for the step: nothing at all, the board code, or the list of keys. */
  interface Props {
    cover: Cover;
    code: string | undefined;
  }

  const { cover, code }: Props = $props();
</script>

<div class="cover {cover}">
  {#if cover === 'blank'}
    <h1 class="visually-hidden">The screen is blank. Press B to bring it back.</h1>
  {:else if cover === 'code'}
    <h1>Board code</h1>
    <p class="large">{code}</p>
    <p>In <b>Play</b>, choose <b>Type or copy</b> and enter this code.</p>
  {:else}
    <h1>Keys</h1>
    <dl>
      {#each KEY_BINDINGS as { shown, does } (shown)}
        <dt><kbd>{shown}</kbd></dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
  }

  .blank {
    cursor: none;
  }

  .large {
    color: var(--accent);
    font: 800 12vw / 1.2 var(--mono);
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.3rem 1rem;
    margin: 0;
  }

  dt {
    text-align: right;
  }

  dd {
    margin: 0;
  }
</style>
