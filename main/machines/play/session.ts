import { type Advice, Hints } from '../../../shared/advice';
import type { Geometry, Puzzle } from '../../../shared/board/puzzle';
import { historyView, type Seek } from '../../../shared/history';
import { machineFromBoard } from '../../../shared/machines/from-board';
import type { MachineChoice, MachineGameView, MachineMove } from '../../../shared/machines/game';
import {
  type Machine,
  MACHINE_PARTS,
  type MachinePart,
  reachesGoal,
  readingsAfter,
} from '../../../shared/machines/machine';
import { makeMachineText, parseMachine } from '../../../shared/machines/machine-text';
import { type Starter, STARTERS } from '../../../shared/machines/starters';
import type { StoredFile } from '../../storage/stored-file';
import type { MachinesProgress, SavedMachine, SavedMachineGame } from '../section';
import { adviceOn } from './advice';
import { AnswerCache } from './answer-cache';
import { afterMove, afterSeek, canRestart, moveText, NEW_GAME, pressesIn } from './game';
import { hintsFor } from './hints';

const LAB_ABOUT =
  'Each light of the board became a button, wired to itself and its neighbours. The goal is the lights that must change.';

const starterFor = (text: string): Starter | undefined => STARTERS.find((starter) => starter.text === text);
const untouched = (text: string, name: string): SavedMachine => ({ text, name, lights: NEW_GAME, counters: NEW_GAME });
const hasMoves = (saved: SavedMachine): boolean => MACHINE_PARTS.some((part) => saved[part].moves.length > 0);

/** Every paste has a line 1, and every lab board of one size has one name, so later ones are numbered. */
function unusedName(name: string, others: SavedMachine[]): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    if (!others.some((other) => other.name === candidate)) return candidate;
  }
}

/** A student's machines and their games, with one machine and part in play. */
export class MachineSession {
  readonly #answers = new AnswerCache(() => this.#changed());
  readonly #hints = new Hints(() => hintsFor(this.machine, this.#part, this.#presses, this.#answers));
  #takesBack = false;
  #reached: readonly number[] | undefined;

  constructor(
    private readonly file: Pick<StoredFile<MachinesProgress>, 'value' | 'set'>,
    private readonly onChange: () => void,
  ) {}

  get machine(): Machine {
    return parseMachine(this.#saved.text);
  }

  get view(): MachineGameView {
    const { machine } = this;
    const [saved, part, presses] = [this.#saved, this.#part, this.#presses];
    const readings = readingsAfter(machine, part, presses);
    const lab = saved.lab && part === 'lights' ? labPuzzleOf(machine, saved.lab, readings) : undefined;
    return {
      choices: this.#choices,
      text: saved.text,
      about: lab ? LAB_ABOUT : (starterFor(saved.text)?.about ?? ''),
      machine,
      part,
      presses,
      readings,
      won: reachesGoal(machine, part, presses),
      history: historyView(saved[part], moveText, canRestart(saved[part])),
      advice: this.#advice,
      takesBack: this.#takesBack,
      reached: this.#reached,
      answers: { lights: this.#answers.of(machine, 'lights'), counters: this.#answers.of(machine, 'counters') },
      lab,
    };
  }

  choose(typed: string, name = 'Your machine', lab?: SavedMachine['lab']): void {
    const text = makeMachineText(parseMachine(typed));
    const { machines } = this.file.value;
    // A machine that was only looked at is not worth a place in the list.
    const others = machines.filter((saved) => saved.text !== text && hasMoves(saved));
    const known =
      machines.find((saved) => saved.text === text) ??
      untouched(text, starterFor(text)?.name ?? unusedName(name, others));
    this.close();
    this.#takesBack = false;
    this.#save({ current: text, machines: [lab ? { ...known, lab } : known, ...others] });
  }

  chooseBoard(puzzle: Puzzle): void {
    const { width, height, wrap } = puzzle;
    const name = height === 1 ? `Lab row of ${width}` : `Lab board, ${width} by ${height}`;
    this.choose(makeMachineText(machineFromBoard(puzzle)), name, { width, wrap });
    this.choosePart('lights');
  }

  choosePart(part: MachinePart): void {
    this.#save({ part });
  }

  setTakesBack(takesBack: boolean): void {
    this.#takesBack = takesBack;
    this.#changed();
  }

  click({ button, times }: MachineMove): void {
    this.#move({ button, times: this.#takesBack ? -times : times });
  }

  seek(seek: Seek): void {
    this.#saveGame(afterSeek(this.#saved[this.#part], seek));
  }

  hint(): void {
    if (this.#advice.button?.action !== 'hint') return;
    const move = this.#hints.next() ? undefined : this.#hints.shown?.move;
    if (move) this.#move(move);
    else this.#changed();
  }

  hide(): void {
    this.#hints.asked = 0;
    this.#changed();
  }

  goOn(): void {
    if (this.#part === 'lights') return this.choosePart('counters');
    if (!this.#nextStarter) return;
    this.choose(this.#nextStarter.text);
    this.choosePart('lights');
  }

  /** Ends the searches that are going on in the background. */
  close(): void {
    this.#answers.forget();
  }

  get #part(): MachinePart {
    return this.file.value.part;
  }

  get #saved(): SavedMachine {
    const [first] = STARTERS;
    const { current = first.text, machines } = this.file.value;
    return machines.find(({ text }) => text === current) ?? untouched(first.text, first.name);
  }

  get #presses(): number[] {
    return pressesIn(this.#saved[this.#part], this.machine);
  }

  get #nextStarter(): Starter | undefined {
    return STARTERS.find((_, index) => STARTERS[index - 1]?.text === this.#saved.text);
  }

  get #choices(): MachineChoice[] {
    const { machines } = this.file.value;
    return [...STARTERS, ...machines.filter(({ text }) => !starterFor(text))].map(({ text, name }) => {
      const saved = machines.find((other) => other.text === text);
      const won = MACHINE_PARTS.filter((part) => saved?.[part].record !== undefined);
      // An earlier release may have saved several under one name.
      const isShared = machines.some((other) => other.name === name && other.text !== text);
      return {
        text,
        name: isShared && !starterFor(text) ? `${name}: ${text}` : name,
        starter: starterFor(text) !== undefined,
        won,
      };
    });
  }

  get #advice(): Advice {
    const { machine } = this;
    const [part, presses] = [this.#part, this.#presses];
    const answer = this.#answers.of(machine, part);
    const advice = adviceOn(machine, part, presses, answer, this.#saved[part].record);
    if (!reachesGoal(machine, part, presses))
      return answer?.kind === 'unreachable' ? advice : this.#hints.addedTo(advice);
    const label = part === 'lights' ? 'On to the counters' : this.#nextStarter && 'Next machine';
    return label ? { ...advice, button: { label, action: 'goOn', primary: true } } : advice;
  }

  #move(move: MachineMove): void {
    const { machine } = this;
    this.#saveGame(afterMove(this.#saved[this.#part], machine, this.#part, move));
    this.#changed(machine.buttons[move.button]);
  }

  #saveGame(game: SavedMachineGame): void {
    const saved = this.#saved;
    const others = this.file.value.machines.filter(({ text }) => text !== saved.text);
    this.#save({ current: saved.text, machines: [{ ...saved, [this.#part]: game }, ...others] });
  }

  /** Whatever is saved makes another position, of which no hint has been asked. */
  #save(change: Partial<MachinesProgress>): void {
    this.file.set({ ...this.file.value, ...change });
    this.hide();
  }

  #changed(reached?: readonly number[]): void {
    this.#reached = reached;
    this.onChange();
  }
}

/** A light of the board is on once the machine's light agrees with the goal. */
function labPuzzleOf(machine: Machine, lab: Omit<Geometry, 'height'>, readings: number[]): Puzzle {
  const lights = Uint8Array.from(machine.lights, (goal, index) => Number(goal === readings[index]));
  return { ...lab, height: lights.length / lab.width, lights };
}
