<script lang="ts">
  import type { Puzzle } from '../../shared/board/puzzle';
  import type { RandomRun } from '../../shared/lights/experiments';
  import {
    durationText,
    FAST_PRESSES_A_SECOND,
    type Forecast,
    forecastText,
    overGames,
    whyTooLong,
  } from '../../shared/lights/forecast';
  import type { BoardFigure } from '../../shared/why/scene';
  import { counted, grouped } from '../../shared/text/plural';
  import { GAME_COUNTS, type WhyView } from '../../shared/why/view';
  import { call } from '../ipc.svelte';
  import Chart from '../ui/Chart.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { lengthsChart } from './charts';
  import ExperimentFrame from './ExperimentFrame.svelte';
  import Figures from './Figures.svelte';
  import { outcomeText } from './random-words';
  import RunButton from './RunButton.svelte';

  interface Props {
    view: WhyView;
    puzzle: Puzzle;
    forecast: Forecast;
    mayRace: boolean;
  }

  const { view, puzzle, forecast, mayRace }: Props = $props();

  const MODES = [
    { value: 'one', label: 'One game' },
    { value: 'many', label: 'Many' },
    { value: 'race', label: 'Race' },
  ] as const;
  const START_LABELS = { one: 'Play at full speed', many: 'Play the games', race: 'Race the solver' };
  const GAMES = GAME_COUNTS.map((value) => ({ value, label: grouped(value) }));

  const { mode } = $derived(view.choices);
  const { status, result: run } = $derived(view.played);
  const games = $derived(mode === 'many' ? view.choices.games : 1);
  const expected = $derived(forecast.kind === 'never' || forecast.presses === 0 ? undefined : forecast);
  const refusal = $derived(expected && whyTooLong(expected, games));

  function figure(
    name: string,
    { board, presses }: Pick<RandomRun, 'board' | 'presses'> = { board: puzzle, presses: 0 },
  ): BoardFigure {
    return { label: `${name}: ${counted(presses, 'press')}`, board, marks: [] };
  }
</script>

<ExperimentFrame label="Random play" question="How long does luck take?">
  {#snippet drawing()}
    {#if mode === 'many' && expected && !refusal}
      <Chart
        label="The lengths of {counted(run?.lengths.games ?? 0, 'game')}, beside the expected length"
        options={lengthsChart(expected.presses, run?.lengths)}
      />
    {:else}
      <Figures
        figures={mode === 'race' ? [figure('Solver', run?.solver), figure('Random', run)] : [figure('Random', run)]}
      />
    {/if}
  {/snippet}
  <BoardPicker {view} />
  <p class={['callout', { bad: forecast.kind === 'never' }]}>
    {forecastText(forecast)}
    {#if expected && expected.presses > 100}At one press a second, that is about {durationText(expected, 1)}.{/if}
  </p>
  <Segmented
    label="What to play"
    options={mayRace ? MODES : MODES.slice(0, 2)}
    value={mode}
    onchange={(mode) => call('why:choose', { mode })}
  />
  {#if mode === 'many'}
    <Select
      label="Games"
      options={GAMES}
      value={view.choices.games}
      onchange={(games) => call('why:choose', { games })}
    />
  {/if}
  <RunButton label={START_LABELS[mode]} running={status === 'running'} disabled={!expected || refusal !== undefined} />
  {#if status === 'running' && games > 1}
    <p>{grouped(run?.lengths.games ?? 0)} of {counted(games, 'game')} won…</p>
  {/if}
  <div role="status">
    {#if refusal}
      <p class="callout warn">{refusal}</p>
    {:else if status === 'finished' || status === 'stopped'}
      <p class={['callout', { good: status === 'finished' }]}>{outcomeText(run, status)}</p>
    {:else if expected}
      <p class="muted">
        {#if mode === 'race'}Both press in step until the solver wins. Then the random player goes at full speed.{/if}
        Expected time at full speed: {durationText(overGames(expected, games), FAST_PRESSES_A_SECOND)}.
      </p>
    {/if}
  </div>
</ExperimentFrame>
