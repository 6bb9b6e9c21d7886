<script lang="ts">
  import type { ClassView, Cover, StepView } from '../../../shared/lesson/view';
  import { counted } from '../../../shared/text/plural';
  import Rich from '../../ui/Rich.svelte';
  import { KEY_BINDINGS } from '../presenter-keys';
  import AnswerChart from '../step/AnswerChart.svelte';

  /** What stands in for the step: nothing at all, the board code, the class's answers, or the list of keys. */
  interface Props {
    cover: Cover;
    step: StepView;
    heard: ClassView | undefined;
  }

  const { cover, step, heard }: Props = $props();
</script>

<div class="cover {cover}">
  {#if cover === 'blank'}
    <h1 class="visually-hidden">The screen is blank. Press B to bring it back.</h1>
  {:else if cover === 'code'}
    <h1>Board code</h1>
    <p class="large">{step.board.code}</p>
    <p>In <b>Play</b>, choose <b>Type or copy</b> and enter this code.</p>
  {:else if cover === 'answers'}
    <h1><Rich text={step.question?.ask ?? ''} /></h1>
    <AnswerChart bars={heard?.bars ?? []} />
    <p class="muted">{counted(heard?.answered ?? 0, 'answer')}</p>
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

  .answers {
    grid-template-columns: min(90%, 40rem);
    font-size: 1.2rem;
    text-align: center;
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
    gap: 0.2rem 1rem;
    margin: 0;
  }

  dt {
    text-align: right;
  }

  dd {
    margin: 0;
  }
</style>
