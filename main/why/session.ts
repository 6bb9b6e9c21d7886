import { isDeepStrictEqual } from 'node:util';
import type { Puzzle } from '../../shared/board/puzzle';
import { type Seek, stepAfter } from '../../shared/history';
import type { DeadEndShare, RandomRun } from '../../shared/lights/experiments';
import type { WhyScene } from '../../shared/why/scene';
import type { WhyChoices, WhyTab, WhyView } from '../../shared/why/view';
import { forecast } from '../engine/lights/forecast';
import type { Random } from '../engine/random';
import { JobWorker } from '../jobs/job-worker';
import { exampleName, examplePuzzle, EXAMPLES } from './examples';
import { Experiment } from './experiment';
import type { ExperimentJobs } from './experiments.worker';
import { explain } from './explain';

const FIRST_CHOICES: WhyChoices = { board: 0, mode: 'one', games: 100, shape: 'rows', sample: 100 };

interface WhyOptions {
  random: Random;
  firstTab?: WhyTab;
  puzzleInPlay: () => Puzzle;
  /** An explanation or a race solves its board, so without hints neither is for the board in Play. */
  allowsHints: boolean;
  onChange: () => void;
}

/** One student's place on the Why screen. */
export class WhySession {
  readonly #worker = new JobWorker<ExperimentJobs>('experiments');
  readonly #played = new Experiment<RandomRun>(() => this.options.onChange());
  readonly #counted = new Experiment<DeadEndShare[]>(() => this.options.onChange());
  #tab: WhyTab;
  #choices = FIRST_CHOICES;
  /** The board that is chosen, if it is the one from Play. */
  #fromPlay: Puzzle | undefined;
  #scenes: WhyScene[] = [];
  #step = 0;
  #randomPlay: WhyView['randomPlay'];
  #answer: number | undefined;

  constructor(private readonly options: WhyOptions) {
    this.#tab = options.firstTab ?? 'order';
    this.choose(FIRST_CHOICES);
  }

  get view(): WhyView {
    const [tab, step, scene] = [this.#tab, this.#step, this.#scenes.at(this.#step)];
    const boards = EXAMPLES[tab].map((example) => ({
      name: exampleName(example),
      isScrambled: example.start !== 'all off',
    }));
    return {
      tab,
      choices: this.#choices,
      boards: this.#offersBoardInPlay ? [...boards, { name: 'My board from Play', isScrambled: false }] : boards,
      explanation: scene && { scene, step, last: this.#scenes.length - 1 },
      randomPlay: this.#randomPlay,
      played: this.#played.view,
      counted: this.#counted.view,
      answer: this.#answer,
    };
  }

  /** What leads to random play is Part 4, which brings its board along. */
  arrive(tab: WhyTab | undefined): void {
    if (tab) return this.#open(tab, tab === 'random' ? EXAMPLES.random.length : 0);
    const isOutOfDate = this.#fromPlay && !isDeepStrictEqual(this.#fromPlay, this.options.puzzleInPlay());
    if (isOutOfDate) this.choose({ board: this.#choices.board });
  }

  chooseTab(tab: WhyTab): void {
    if (tab !== this.#tab) this.#open(tab, 0);
  }

  /** Any choice clears the experiments, so that no result stands under choices that it did not come from. */
  choose(change: Partial<WhyChoices>): void {
    this.#choices = { ...this.#choices, ...change };
    if (change.board !== undefined) this.#setBoard();
    if (this.#choices.mode === 'race' && !this.#randomPlay?.mayRace) this.#choices.mode = 'one';
    this.#answer = undefined;
    this.#played.clear();
    this.#counted.clear();
  }

  seek(seek: Seek): void {
    this.#step = stepAfter(seek, this.#step, this.#scenes.length - 1);
    this.options.onChange();
  }

  answer(answer: number): void {
    this.#answer = answer;
    this.options.onChange();
  }

  start(): Promise<void> {
    const { mode, games, shape, sample } = this.#choices;
    const seed = this.options.random.word();
    if (!this.#randomPlay)
      return this.#counted.start((options) => this.#worker.run('countDeadEnds', { shape, sample, seed }, options));
    const input = { puzzle: this.#randomPlay.puzzle, games: mode === 'many' ? games : 1, seed };
    return this.#played.start((options) => this.#worker.run(mode === 'race' ? 'race' : 'playGames', input, options));
  }

  /** Stops the experiment that is running. What it has found stays on show. */
  close(): void {
    this.#played.stop();
    this.#counted.stop();
  }

  get #offersBoardInPlay(): boolean {
    return this.options.allowsHints || this.#tab === 'random';
  }

  #open(tab: WhyTab, board: number): void {
    this.#tab = tab;
    this.choose({ ...FIRST_CHOICES, board });
  }

  #setBoard(): void {
    const { random, puzzleInPlay, allowsHints } = this.options;
    const tab = this.#tab;
    this.#fromPlay = this.#randomPlay = undefined;
    this.#scenes = [];
    this.#step = 0;
    if (tab === 'dead-ends') return;
    const example = EXAMPLES[tab].at(this.#choices.board);
    if (!example && this.#offersBoardInPlay) this.#fromPlay = puzzleInPlay();
    const puzzle = this.#fromPlay ?? examplePuzzle(example ?? EXAMPLES[tab][0], random);
    if (tab === 'random')
      this.#randomPlay = { puzzle, forecast: forecast(puzzle), mayRace: allowsHints || !this.#fromPlay };
    else this.#scenes = explain(tab, puzzle, random);
  }
}
