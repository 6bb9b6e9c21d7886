import type { Board } from '../../../shared/board/board';
import type { Puzzle } from '../../../shared/board/puzzle';
import type { MachineAnswer } from '../../../shared/machines/answer';
import { machineFromBoard } from '../../../shared/machines/from-board';
import type { MachineChoice, MachineGameView, MachineHint, MachineMove } from '../../../shared/machines/game';
import {
  type Machine,
  MACHINE_PARTS,
  type MachinePart,
  reachesGoal,
  readingsAfter,
} from '../../../shared/machines/machine';
import { makeMachineText, parseMachine } from '../../../shared/machines/machine-text';
import { STARTERS } from '../../../shared/machines/starters';
import { wasStopped } from '../../jobs/job-worker';
import type { MachinesProgress, SavedMachineGame, SavedMachine } from '../section';
import { AnswerCache } from './answer-cache';
import { afterHistory, afterMove, NEW_GAME, pressesIn } from './game';
import { hintFor } from './hints';

export interface ProgressStore {
  readonly value: MachinesProgress;
  set(value: MachinesProgress): void;
}

const LAB_ABOUT =
  'Each light of the board became a button, wired to itself and its neighbours. The goal is the lights that must change.';

const starterFor = (text: string): (typeof STARTERS)[number] | undefined =>
  STARTERS.find((starter) => starter.text === text);
const untouched = (text: string, name: string): SavedMachine => ({ text, name, lights: NEW_GAME, counters: NEW_GAME });
const hasMoves = (saved: SavedMachine): boolean => MACHINE_PARTS.some((part) => saved[part].moves.length > 0);

/** A student's machines and their games, with one machine and part in play. */
export class MachineSession {
  readonly #answers = new AnswerCache();
  readonly #awaited = new WeakSet<Promise<MachineAnswer>>();

  constructor(
    /** Asked each time, since the profile may change. */
    private readonly store: () => ProgressStore,
    /** Told when a long search for the machine in play has ended. */
    private readonly onAnswer: () => void,
  ) {}

  get machine(): Machine {
    return parseMachine(this.#saved.text);
  }

  get view(): MachineGameView {
    const { machine } = this;
    const saved = this.#saved;
    const { part } = this.store().value;
    const { moves, played, record } = saved[part];
    const presses = pressesIn(saved[part], machine);
    const readings = readingsAfter(machine, part, presses);
    const lab =
      saved.lab && part === 'lights'
        ? { ...labBoard(machine, saved.lab.width, readings), wrap: saved.lab.wrap }
        : undefined;
    return {
      choices: this.#choices,
      text: saved.text,
      name: saved.name,
      about: lab ? LAB_ABOUT : (starterFor(saved.text)?.about ?? ''),
      machine,
      part,
      presses,
      readings,
      won: reachesGoal(machine, part, presses),
      canUndo: played > 0,
      canRedo: played < moves.length,
      record,
      answers: { lights: this.#answerNow(machine, 'lights'), counters: this.#answerNow(machine, 'counters') },
      lab,
    };
  }

  choose(typed: string, name = 'Your machine', lab?: SavedMachine['lab']): void {
    const text = makeMachineText(parseMachine(typed));
    const progress = this.store().value;
    const known =
      progress.machines.find((saved) => saved.text === text) ?? untouched(text, starterFor(text)?.name ?? name);
    // A machine that was only looked at is not worth a place in the list.
    const others = progress.machines.filter((saved) => saved.text !== text && hasMoves(saved));
    this.stop();
    this.store().set({ ...progress, current: text, machines: [lab ? { ...known, lab } : known, ...others] });
  }

  chooseBoard(puzzle: Puzzle): void {
    const { width, height, wrap } = puzzle;
    const name = height === 1 ? `Lab row of ${width}` : `Lab board, ${width} by ${height}`;
    this.choose(makeMachineText(machineFromBoard(puzzle)), name, { width, wrap });
    this.choosePart('lights');
  }

  choosePart(part: MachinePart): void {
    this.store().set({ ...this.store().value, part });
  }

  move(move: MachineMove): void {
    this.#change((game, part) => afterMove(game, this.machine, part, move));
  }

  history(step: 'undo' | 'redo' | 'restart'): void {
    this.#change((game) => afterHistory(game, step));
  }

  async hint(step: number): Promise<MachineHint> {
    const { machine } = this;
    const { part } = this.store().value;
    const presses = pressesIn(this.#saved[part], machine);
    try {
      return await hintFor(machine, part, presses, step, async (asked) => this.#answers.of(asked, part));
    } catch (error) {
      if (!wasStopped(error)) throw error;
      return { text: 'The search for a hint was stopped.', last: true };
    }
  }

  stop(): void {
    this.#answers.forget();
  }

  get #saved(): SavedMachine {
    const { current, machines } = this.store().value;
    return (
      machines.find((saved) => saved.text === (current ?? STARTERS[0].text)) ??
      untouched(STARTERS[0].text, STARTERS[0].name)
    );
  }

  get #choices(): MachineChoice[] {
    const { machines } = this.store().value;
    return [...STARTERS, ...machines.filter(({ text }) => !starterFor(text))].map(({ text, name }) => {
      const saved = machines.find((other) => other.text === text);
      const won = MACHINE_PARTS.filter((part) => saved?.[part].record !== undefined);
      return { text, name, starter: starterFor(text) !== undefined, won };
    });
  }

  #answerNow(machine: Machine, part: MachinePart): MachineAnswer | undefined {
    const answer = this.#answers.of(machine, part);
    if (!(answer instanceof Promise)) return answer;
    if (!this.#awaited.has(answer)) answer.then(this.onAnswer, (error) => wasStopped(error) || console.error(error));
    this.#awaited.add(answer);
    return undefined;
  }

  #change(next: (game: SavedMachineGame, part: MachinePart) => SavedMachineGame): void {
    const progress = this.store().value;
    const { part } = progress;
    const saved = this.#saved;
    const others = progress.machines.filter(({ text }) => text !== saved.text);
    this.store().set({
      part,
      current: saved.text,
      machines: [{ ...saved, [part]: next(saved[part], part) }, ...others],
    });
  }
}

/** A light of the board is on once the machine's light agrees with the goal. */
function labBoard({ lights }: Machine, width: number, readings: number[]): Board {
  return {
    width,
    height: lights.length / width,
    lights: Uint8Array.from(lights, (goal, index) => Number(goal === readings[index])),
  };
}
