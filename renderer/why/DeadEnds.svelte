<script lang="ts">
  import type { DeadEndShare, SampleSize, BoardShape } from '../../shared/lights/experiments';
  import { call, on } from '../ipc.svelte';
  import Chart from '../ui/Chart.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { percent, sharesChart } from './charts';
  import { type DeadEndQuestion, QUESTIONS } from './dead-end-questions';
  import { Experiment } from './experiment.svelte';
  import ExperimentFrame from './ExperimentFrame.svelte';
  import RunButton from './RunButton.svelte';

  const SHAPES = [
    { value: 'rows', label: 'Rows' },
    { value: 'squares', label: 'Squares' },
    { value: 'rectangles', label: 'Rectangles' },
  ] as const;

  const experiment = new Experiment<DeadEndShare[]>();
  let shape: BoardShape = $state('rows');
  let sample: SampleSize = $state(100);
  let answer: DeadEndQuestion['answers'][number] | undefined = $state.raw();

  const shares = $derived(experiment.result ?? []);
  const { prompt, question, answers } = $derived(QUESTIONS[shape]);
  const average = $derived(shares.reduce((sum, { share }) => sum + share, 0) / shares.length);
  const spoken = $derived(
    shares
      .filter(({ share }) => share > 0)
      .map(
        ({ width, height, share }) =>
          `${shape === 'rows' ? `length ${width}` : `${width} by ${height}`}: ${percent(share)}`,
      )
      .join(', '),
  );

  $effect(() => on('why:counted', (shares) => experiment.update(shares)));

  function changeShape(next: BoardShape): void {
    experiment.clear();
    shape = next;
    answer = undefined;
  }
</script>

<ExperimentFrame label="Dead ends" question="How many are dead ends?">
  {#snippet drawing()}
    <Chart
      label="The share of dead ends by size. {spoken ? `${spoken}. None at other sizes.` : 'None found yet.'}"
      options={sharesChart(shape, shares)}
    />
  {/snippet}
  <Segmented label="Shape" options={SHAPES} value={shape} onchange={changeShape} />
  {#if !answer}<p>{prompt}</p>{/if}
  <label class="field">
    Boards of each size
    <select bind:value={sample}>
      <option value={10}>10 at random</option>
      <option value={100}>100 at random</option>
      <option value={1000}>1,000 at random</option>
      <option value="all">All of them</option>
    </select>
  </label>
  <RunButton
    label="Run the experiment"
    running={experiment.status === 'running'}
    onstart={() => experiment.start(() => call('why:countDeadEnds', { shape, sample }))}
    onstop={() => experiment.stop()}
  />
  <p role="status" class="muted">
    {#if experiment.status === 'finished'}
      The average over these sizes is {(average * 100).toFixed(1)}%.
      {#if shares.some(({ foundBy }) => foundBy === 'nullity')}The larger ones were worked out, not tried.{/if}
    {/if}
  </p>
  {#if experiment.status === 'finished'}
    <h3 id="dead-end-question">{question}</h3>
    <div class="answers" role="group" aria-labelledby="dead-end-question">
      {#each answers as option (option)}
        <button type="button" class="button" aria-pressed={option === answer} onclick={() => (answer = option)}>
          {option.text}
        </button>
      {/each}
    </div>
    <div aria-live="polite">
      {#if answer}<p class={['callout', answer.right ? 'good' : 'warn']}>{answer.reply}</p>{/if}
    </div>
  {/if}
</ExperimentFrame>

<style>
  .answers {
    display: flex;
    gap: var(--space-2);
  }

  .answers button {
    flex: auto;
    padding: 0 0.4em;
  }
</style>
