<script lang="ts">
  import type { Cell } from '../../../shared/board/board';
  import type { MachineGameView } from '../../../shared/machines/game';
  import { goalOf } from '../../../shared/machines/machine';
  import { counted, grouped } from '../../../shared/text/plural';
  import Board from '../../board/Board.svelte';
  import { marksOn } from '../../../shared/board/mark';
  import { pictureOf } from '../../board/picture';
  import Readout from './Readout.svelte';
  import Wires from './Wires.svelte';

  /** A machine laid out like its equations: a column for each button, and a row for each light, light 0 at the bottom. */
  interface Props {
    game: MachineGameView;
    /** The button under the pointer or the keyboard. */
    pointed?: Cell;
    onpress: (button: number) => unknown;
  }

  let { game, pointed = $bindable(), onpress }: Props = $props();

  // A button must not look like a lamp: it is a blue cap, raised until it has been pressed.
  const cap = (inner: string, outer: string): string =>
    `radial-gradient(closest-side, ${inner} 0 52%, ${outer} 54% 68%, transparent 70%) var(--tile)`;
  const RAISED = cap('var(--lamp-off)', 'color-mix(in srgb, var(--lamp-off) 55%, var(--tile))');
  const PRESSED = cap('var(--accent)', 'var(--ink)');

  let pointedLight: Cell | undefined = $state.raw();

  const { machine, part, presses, readings, reached } = $derived(game);
  const answer = $derived(game.answers[part]);
  const goal = $derived(goalOf(machine, part));
  const lightAt = (light: number): Cell => ({ x: 0, y: light });
  const isPressed = (button: number): boolean => (part === 'lights' ? presses[button] % 2 === 1 : presses[button] > 0);

  const caps = $derived(
    presses.map((_, button) => ({ on: isPressed(button), colour: isPressed(button) ? PRESSED : RAISED })),
  );
  /** In part 2 a lamp is lit while its counter is on target. */
  const lamps = $derived(
    readings.map((reading, index) => [part === 'lights' ? reading : Number(reading === goal[index])]),
  );
  const lampMarks = $derived.by(() => {
    if (answer?.kind === 'unreachable' && answer.obstacle.kind === 'parity')
      return marksOn(answer.obstacle.lights.map(lightAt), 'witness');
    const overshot = [...readings.keys()].filter((index) => part === 'counters' && readings[index] > goal[index]);
    return marksOn(overshot.map(lightAt), 'wrong');
  });
  const flipped = $derived(reached?.length ? reached.map(lightAt) : undefined);
  const digits = $derived(grouped(Math.max(...goal, ...readings)).length);
</script>

<div class="room">
  <div class="scroller">
    <div
      class="machine"
      style:--buttons={Math.max(1, presses.length)}
      style:--lights={readings.length}
      style:--readout="{part === 'lights' ? 8 : 8 + 1.05 * Math.max(2, digits)}rem"
      style:--least-pitch={part === 'lights' ? '1.1rem' : '1.6rem'}
    >
      <p class="caption">{part === 'lights' ? 'Goal' : 'Counters'}</p>
      <div class="wires"><Wires {machine} {isPressed} button={pointed?.x} light={pointedLight?.y} /></div>
      <div class="side">
        <div class="lamps">
          <Board
            largest="8rem"
            {...pictureOf(lamps, lampMarks)}
            label="Lights"
            axes={false}
            {flipped}
            celebrate={game.won}
            bind:pointed={pointedLight}
          />
        </div>
        <ol class="bare-list" aria-label={part === 'lights' ? 'Goal' : 'Counters'}>
          {#each readings as reading, index (index)}<Readout {part} {index} {reading} goal={goal[index]} />{/each}
        </ol>
      </div>
      {#if presses.length > 0}
        <div class="foot">
          <div class="buttons">
            <Board
              {...pictureOf([caps], game.advice.marks)}
              label="Buttons"
              noun="button"
              largest="8rem"
              axes={false}
              onpress={({ x }) => onpress(x)}
              bind:pointed
            />
          </div>
          <ol class="numbers bare-list" aria-label="Presses of each button">
            {#each presses as times, button (button)}
              <li class={{ here: button === pointed?.x }} title="Button {button}: {counted(times, 'press')}">
                {button} <b>{times > 0 ? `×${times}` : ''}</b>
              </li>
            {/each}
          </ol>
        </div>
        <p class="caption under">Buttons</p>
      {/if}
    </div>
  </div>
</div>

<style>
  .room {
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-3) 0;
  }

  .scroller {
    container-type: size;
    display: grid;
    height: 100%;
    overflow: auto;
  }

  /* Registered, so that the boards inside, which are containers too, do not work it out again from their own size. */
  @property --pitch {
    syntax: '<length>';
    inherits: true;
    initial-value: 0;
  }

  .machine {
    --pitch: round(
      down,
      clamp(
        var(--least-pitch),
        min((100cqw - var(--readout)) / (var(--buttons) + 1), (100cqh - 4.8rem) / (var(--lights) + 1)),
        8rem
      ),
      1px
    );
    display: grid;
    grid-template:
      '. caption' 1.8rem
      'wires side' calc(var(--lights) * var(--pitch))
      'foot under' auto
      / calc(var(--buttons) * var(--pitch)) calc(var(--pitch) + var(--readout));
    margin: auto;
    font-size: clamp(min(0.9rem, var(--pitch) * 0.7), var(--pitch) * 0.34, 1.2rem);
  }

  .caption {
    grid-area: caption;
    padding-left: calc(var(--pitch) + 2ch + 0.55em);
    color: var(--muted);
    font-weight: 600;
  }

  .under {
    grid-area: under;
    padding-left: 0.6em;
    line-height: var(--pitch);
  }

  .wires {
    grid-area: wires;
  }

  /* A machine too large for the window scrolls under its lights and its buttons. */
  .side,
  .foot {
    position: sticky;
    background: var(--stage);
  }

  .side {
    grid-area: side;
    right: 0;
    display: grid;
    grid-template-columns: var(--pitch) minmax(0, 1fr);
  }

  .side ol {
    display: flex;
    flex-direction: column-reverse;
  }

  .foot {
    grid-area: foot;
    bottom: 0;
  }

  .buttons {
    height: var(--pitch);
  }

  .numbers {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: var(--pitch);
    color: var(--muted);
    font: min(1em, var(--pitch) * 0.55) / 1.4rem var(--mono);
    text-align: center;
  }

  .numbers b {
    display: block;
    height: 1lh;
    overflow: hidden;
    color: var(--accent);
    font-family: var(--font);
    text-overflow: ellipsis;
  }

  .here {
    color: var(--ink);
    font-weight: 800;
  }
</style>
