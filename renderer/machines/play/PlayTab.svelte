<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Cell } from '../../../shared/board/board';
  import { LIMITS } from '../../../shared/limits';
  import type { MachineGameView, MachineHint, MachineMove } from '../../../shared/machines/game';
  import { MACHINE_PARTS, type MachinePart, partNumber } from '../../../shared/machines/machine';
  import { call } from '../../ipc.svelte';
  import { onCommands, shortcutOf } from '../../shell/commands';
  import { shell } from '../../shell/shell.svelte';
  import Advice from '../../ui/Advice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import SideColumn from '../../ui/SideColumn.svelte';
  import LabBoard from './LabBoard.svelte';
  import MachineStage from './MachineStage.svelte';
  import MovesBar from './MovesBar.svelte';
  import { standingOf } from './standing';

  interface Props {
    game: MachineGameView;
    onchange: (game: MachineGameView) => void;
  }

  const { game, onchange }: Props = $props();

  const RULES: Record<MachinePart, string> = {
    lights: 'A button flips the lights on its wire. Match the goal.',
    counters: 'A button adds one to each counter on its wire. Land on every target exactly.',
  };
  const WAYS = [
    { value: 1, label: 'Press' },
    { value: -1, label: 'Take back' },
  ];

  let pointed: Cell | undefined = $state.raw();
  let reached: readonly number[] | undefined = $state.raw();
  let hint: (MachineHint & { step: number }) | undefined = $state.raw();
  let way = $state(1);
  let amount: number | null = $state(1);
  /** Counts changes of position, so that a slow hint for an earlier one is dropped. */
  let position = 0;

  const place = $derived(game.choices.findIndex(({ text }) => text === game.text));
  const parts = $derived(
    MACHINE_PARTS.map((part) => ({
      value: part,
      label: `Part ${partNumber(part)}`,
      done: game.choices[place].won.includes(part),
    })),
  );
  const nextStarter = $derived(game.choices[place + 1]?.starter ? game.choices[place + 1] : undefined);
  const standing = $derived(standingOf(game));
  const canHint = $derived(shell.state.policy.hints && !game.won && game.answers[game.part]?.kind !== 'unreachable');

  async function change(request: Promise<MachineGameView>): Promise<void> {
    position++;
    hint = undefined;
    onchange(await request);
  }

  const choosePart = (part: MachinePart): Promise<void> => change(call('machines:part', part));

  async function make(move: MachineMove): Promise<void> {
    await change(call('machines:move', move));
    reached = [...game.machine.buttons[move.button]];
  }

  function press(button: number): Promise<void> {
    const times = Math.max(1, Math.min(LIMITS.machineTarget, Math.floor(amount ?? 1)));
    return make({ button, times: way * times });
  }

  /** Each call gives more away, and the last makes the move. */
  async function followHint(): Promise<void> {
    if (!canHint) return;
    if (hint?.move) return make(hint.move);
    const step = !hint || hint.last ? 1 : hint.step + 1;
    const askedAt = position;
    hint = { text: 'Searching…', last: true, step };
    const found = await call('machines:hint', { step });
    if (askedAt === position) hint = { ...found, step };
  }

  async function goOn(): Promise<void> {
    if (game.part === 'lights') return choosePart('counters');
    if (!nextStarter) return;
    const { text } = nextStarter;
    await call('machines:part', 'lights');
    onchange(await call('machines:choose', { text }));
  }

  async function useMyBoard(): Promise<void> {
    onchange(await call('machines:fromBoard', await call('play:board')));
  }

  $effect(() => onCommands({ hint: followHint }));
</script>

<div class="stage">
  <MachineStage {game} {reached} hinted={hint?.button} onpress={press} bind:pointed />
  <MovesBar {game} onstep={(step) => change(call('machines:history', step))} />
</div>
<SideColumn>
  <section class="card stack" aria-label="Game">
    <Segmented label="Part" options={parts} value={game.part} onchange={choosePart} />
    {#if game.lab}
      <LabBoard puzzle={game.lab} onpress={press} bind:pointed />
    {:else}
      <p class="muted">{RULES[game.part]}</p>
    {/if}
    {#if game.part === 'counters'}
      <div class="amount">
        <Segmented label="What a click does" options={WAYS} value={way} onchange={(value) => (way = value)} />
        <span aria-hidden="true">×</span>
        <input type="number" aria-label="Times for each click" min="1" max={LIMITS.machineTarget} bind:value={amount} />
      </div>
    {/if}
    <div role="status">
      <Advice title={standing.title} tone={standing.tone}>
        {hint?.text ?? standing.text}
        {#snippet actions()}
          {#if game.won ? game.part === 'lights' || nextStarter : canHint}
            <!-- One button throughout, so that the keyboard keeps its place when a hint wins the game. -->
            <button
              type="button"
              class={['button', { primary: game.won }]}
              title={game.won ? undefined : shortcutOf('hint')}
              onclick={game.won ? goOn : followHint}
            >
              {#if game.won}
                {game.part === 'lights' ? 'On to Part 2' : 'Next machine'} <ArrowRight />
              {:else}
                <Lightbulb /> {hint?.move ? 'Do it for me' : hint && !hint.last ? 'Tell me more' : 'Hint'}
              {/if}
            </button>
          {/if}
        {/snippet}
      </Advice>
    </div>
    {#if game.about}<p class="muted">{game.about}</p>{/if}
  </section>
  <button type="button" class="button" title="Turn the board on the Play screen into a machine" onclick={useMyBoard}>
    <Grid /> Use my board
  </button>
</SideColumn>

<style>
  .stage {
    display: flex;
    flex-direction: column;
  }

  p {
    line-height: 1.3;
  }

  .amount {
    --segment-padding: 0.5em;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    flex: 1;
    width: 0;
  }
</style>
