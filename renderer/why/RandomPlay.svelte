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
  import { call, on } from '../ipc.svelte';
  import { shell } from '../shell/shell.svelte';
  import Chart from '../ui/Chart.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import BoardPicker from './BoardPicker.svelte';
  import { lengthsChart } from './charts';
  import { EXAMPLES } from './examples';
  import { Experiment } from './experiment.svelte';
  import ExperimentFrame from './ExperimentFrame.svelte';
  import Figures from './Figures.svelte';
  import { outcomeText } from './random-words';
  import RunButton from './RunButton.svelte';

  interface Props {
    /** Whether to begin with the board now in Play. */
    fromPlay: boolean;
  }

  const { fromPlay }: Props = $props();

  const MODES = [
    { value: 'one', label: 'One game', start: 'Play at full speed' },
    { value: 'many', label: 'Many', start: 'Play the games' },
    { value: 'race', label: 'Race', start: 'Race the solver' },
  ] as const;
  const GAMES = [10, 100, 1000, 10_000, 100_000];

  const experiment = new Experiment<RandomRun>();
  let chosen: { puzzle: Puzzle; forecast: Forecast; mayRace: boolean } | undefined = $state.raw();
  let mode = $state.raw<(typeof MODES)[number]>(MODES[0]);
  let manyGames = $state(100);

  const run = $derived(experiment.result);
  const games = $derived(mode.value === 'many' ? manyGames : 1);
  const expected = $derived(
    chosen?.forecast.kind === 'never' || !chosen?.forecast.presses ? undefined : chosen.forecast,
  );
  const refusal = $derived(expected && whyTooLong(expected, games));

  $effect(() => on('why:played', (run) => experiment.update(run)));

  async function choose(puzzle: Puzzle, isPlays: boolean): Promise<void> {
    const forecast = await call('why:forecast', puzzle);
    experiment.clear();
    // The race shows a solution, which is a hint.
    chosen = { puzzle, forecast, mayRace: shell.state.policy.hints || !isPlays };
    if (!chosen.mayRace && mode.value === 'race') mode = MODES[0];
  }

  function changeMode(value: string): void {
    experiment.clear();
    mode = MODES.find((other) => other.value === value) ?? mode;
  }

  function start(): void {
    if (!chosen) return;
    const { puzzle } = chosen;
    void experiment.start(() =>
      mode.value === 'race' ? call('why:race', puzzle) : call('why:playGames', { puzzle, games }),
    );
  }

  function figuresOf(board: Puzzle): BoardFigure[] {
    const figure = (
      name: string,
      player: Pick<RandomRun, 'board' | 'presses'> = { board, presses: 0 },
    ): BoardFigure => ({
      label: `${name}: ${counted(player.presses, 'press')}`,
      board: player.board,
      marks: [],
    });
    return mode.value === 'race' ? [figure('Solver', run?.solver), figure('Random', run)] : [figure('Random', run)];
  }
</script>

<ExperimentFrame label="Random play" question="How long does luck take?">
  {#snippet drawing()}
    {#if mode.value === 'many' && expected && !refusal}
      <Chart
        label="The lengths of {counted(run?.lengths.games ?? 0, 'game')}, beside the expected length"
        options={lengthsChart(expected.presses, run?.lengths)}
      />
    {:else if chosen}
      <Figures figures={figuresOf(chosen.puzzle)} />
    {/if}
  {/snippet}
  <BoardPicker examples={EXAMPLES.random} playBoard={fromPlay ? 'chosen' : 'offered'} onpick={choose} />
  {#if chosen}
    <p class={['callout', { bad: chosen.forecast.kind === 'never' }]}>
      {forecastText(chosen.forecast)}
      {#if expected && expected.presses > 100}At one press a second, that is about {durationText(expected, 1)}.{/if}
    </p>
    <Segmented
      label="What to play"
      options={chosen.mayRace ? MODES : MODES.slice(0, 2)}
      value={mode.value}
      onchange={changeMode}
    />
  {/if}
  {#if mode.value === 'many'}
    <label class="field">
      Games
      <select bind:value={manyGames} onchange={() => experiment.clear()}>
        {#each GAMES as count (count)}<option value={count}>{grouped(count)}</option>{/each}
      </select>
    </label>
  {/if}
  <RunButton
    label={mode.start}
    running={experiment.status === 'running'}
    disabled={!expected || refusal !== undefined}
    onstart={start}
    onstop={() => experiment.stop()}
  />
  {#if experiment.status === 'running' && games > 1}
    <p>{grouped(run?.lengths.games ?? 0)} of {counted(games, 'game')} won…</p>
  {/if}
  <div role="status">
    {#if refusal}
      <p class="callout warn">{refusal}</p>
    {:else if experiment.status === 'finished' || experiment.status === 'stopped'}
      <p class={['callout', { good: experiment.status === 'finished' }]}>{outcomeText(run, experiment.status)}</p>
    {:else if expected}
      <p class="muted">
        {#if mode.value === 'race'}Both press in step until the solver wins. Then the random player goes at full speed.{/if}
        Expected time at full speed: {durationText(overGames(expected, games), FAST_PRESSES_A_SECOND)}.
      </p>
    {/if}
  </div>
</ExperimentFrame>
