<script lang="ts">
  import { grouped } from '../../shared/text/plural';
  import { SAMPLE_SIZES, type WhyView } from '../../shared/why/view';
  import { call } from '../ipc.svelte';
  import Chart from '../ui/Chart.svelte';
  import { readOut, readOutChanges } from '../ui/read-out';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import { percent, sharesChart } from './charts';
  import { QUESTIONS } from './dead-end-questions';
  import ExperimentFrame from './ExperimentFrame.svelte';
  import RunButton from './RunButton.svelte';

  interface Props {
    view: WhyView;
  }

  const { view }: Props = $props();

  const SHAPES = [
    { value: 'rows', label: 'Rows' },
    { value: 'squares', label: 'Squares' },
    { value: 'rectangles', label: 'Rectangles' },
  ] as const;
  const SAMPLES = SAMPLE_SIZES.map((value) => ({
    value,
    label: value === 'all' ? 'All of them' : `${grouped(value)} at random`,
  }));

  const { shape, sample } = $derived(view.choices);
  const { status, result: shares = [] } = $derived(view.counted);
  const { prompt, question, answers } = $derived(QUESTIONS[shape]);
  const answer = $derived(answers.find((_, index) => index === view.answer));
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
</script>

<ExperimentFrame label="Dead ends" question="How many are dead ends?">
  {#snippet drawing()}
    <Chart
      label="The share of dead ends by size. {spoken ? `${spoken}. None at other sizes.` : 'None found yet.'}"
      options={sharesChart(shape, shares)}
      leastWidth={shape === 'rectangles' ? 40 : 36}
    />
  {/snippet}
  <Segmented label="Shape" options={SHAPES} value={shape} onchange={(shape) => call('why:choose', { shape })} />
  {#if !answer}<p>{prompt}</p>{/if}
  <Select
    label="Boards of each size"
    options={SAMPLES}
    value={sample}
    onchange={(sample) => call('why:choose', { sample })}
  />
  <RunButton label="Run the experiment" running={status === 'running'} />
  <p role="status" class="muted">
    {#if status === 'finished'}
      The average over these sizes is {(average * 100).toFixed(1)}%.
      {#if shares.some(({ foundBy }) => foundBy === 'nullity')}The larger ones were worked out, not tried.{/if}
    {/if}
  </p>
  {#if status === 'finished'}
    <h3 id="dead-end-question" {@attach readOut}>{question}</h3>
    <div class="inline" role="group" aria-labelledby="dead-end-question">
      {#each answers as option, index (option)}
        <button type="button" class="button" aria-pressed={option === answer} onclick={() => call('why:answer', index)}>
          {option.text}
        </button>
      {/each}
    </div>
    <div {@attach readOutChanges}>
      {#if answer}<p class={['callout', answer.right ? 'good' : 'warn']}>{answer.reply}</p>{/if}
    </div>
  {/if}
</ExperimentFrame>

<style>
  button {
    flex: auto;
    padding: 0 0.4em;
  }
</style>
