<script lang="ts">
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import type { Cell } from '../../../shared/board/board';
  import { LIMITS } from '../../../shared/limits';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { MACHINE_PARTS, type MachinePart, PART_NAMES, sumOf } from '../../../shared/machines/machine';
  import { call } from '../../ipc.svelte';
  import AdviceBox from '../../ui/AdviceBox.svelte';
  import HistoryBar from '../../ui/HistoryBar.svelte';
  import PressCount from '../../ui/PressCount.svelte';
  import { readOutChanges } from '../../ui/read-out';
  import Segmented from '../../ui/Segmented.svelte';
  import { spokenGame } from '../spoken';
  import LabBoard from './LabBoard.svelte';
  import MachineStage from './MachineStage.svelte';

  interface Props {
    game: MachineGameView;
  }

  const { game }: Props = $props();

  const RULES: Record<MachinePart, string> = {
    lights: 'A button flips the lights on its wire. Match the goal.',
    counters: 'A button adds one to each counter on its wire. Land on every target exactly.',
  };
  const CLICKS = [
    { value: 'press', label: 'Press' },
    { value: 'back', label: 'Take back' },
  ];

  let pointed: Cell | undefined = $state.raw();
  let amount: number | null = $state(1);

  const won = $derived(game.choices.find(({ text }) => text === game.text)?.won);
  const parts = $derived(
    MACHINE_PARTS.map((part) => ({ value: part, label: PART_NAMES[part], done: won?.includes(part) })),
  );

  function press(button: number): Promise<void> {
    return call('machines:click', {
      button,
      times: Math.max(1, Math.min(LIMITS.machineTarget, Math.floor(amount ?? 1))),
    });
  }
</script>

<div class="stage column">
  <MachineStage {game} onpress={press} bind:pointed />
  <p class="visually-hidden" {@attach readOutChanges}>{spokenGame(game)}</p>
  <HistoryBar history={game.history} onseek={(seek) => call('machines:seek', seek)}>
    <div class="count"><PressCount presses={sumOf(game.presses)} /></div>
  </HistoryBar>
</div>
<div class="side-column stack">
  <section class="card stack" aria-label="Game">
    <Segmented label="Part" options={parts} value={game.part} onchange={(part) => call('machines:part', part)} />
    {#if game.lab}
      <LabBoard puzzle={game.lab} onpress={press} bind:pointed />
    {:else}
      <p class="muted">{RULES[game.part]}</p>
    {/if}
    {#if game.part === 'counters'}
      <div class="amount toolbar">
        <Segmented
          label="What a click does"
          options={CLICKS}
          value={game.takesBack ? 'back' : 'press'}
          onchange={(value) => call('machines:takeBack', value === 'back')}
        />
        <span aria-hidden="true">×</span>
        <input type="number" aria-label="Times for each click" min="1" max={LIMITS.machineTarget} bind:value={amount} />
      </div>
    {/if}
    <AdviceBox advice={game.advice} onact={(action) => call('machines:act', action)} />
    {#if game.about}<p class="muted">{game.about}</p>{/if}
  </section>
  <button
    class="button"
    title="Turn the board on the Play screen into a machine"
    onclick={() => call('machines:chooseBoardInPlay')}
  >
    <Grid /> Use my board
  </button>
</div>

<style>
  /* Wide enough that the slider does not move under the pointer as the count grows. */
  .count {
    min-width: 7rem;
    padding-right: var(--space-2);
    text-align: right;
  }

  p {
    line-height: 1.3;
  }

  .amount {
    --segment-padding: 0.5em;
  }

  input {
    flex: 1;
    width: 0;
    min-width: 4.5em;
  }
</style>
