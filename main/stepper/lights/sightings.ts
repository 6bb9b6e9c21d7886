// Finds the lists that a program lets be seen as its board.
import type { Lights } from '../../../shared/stepper/view';
import { allPartsOf, parametersOf, type Recording } from '../recording/recording';
import { type Container, isSequence, lastUpTo, type Value } from '../recording/value';
import { lightsOf, rowsIn } from './lights';

/** A list, at a time when the program let it be seen. */
export interface Sighting {
  list: Container;
  time: number;
}

export class Sightings {
  /** Clicks, and typed lines that may be moves. */
  readonly inputs: Recording['inputs'];

  /** `fits` says whether a list that is not passed to `show` is taken for the board. */
  constructor(
    private readonly recording: Recording,
    private readonly fits: (lights: Lights) => boolean,
  ) {
    this.inputs = recording.inputs.filter(({ answer }) => typeof answer !== 'string' || /\d/.test(answer));
  }

  /** What a player saw. */
  seen(): Sighting[] {
    const shown = this.shown();
    const seen = shown.length > 0 ? shown : this.printed();
    // A function that makes one move is handed its board, and may show nothing before it moves.
    const firstMove = Math.min(this.inputs.at(0)?.time ?? Infinity, this.recording.draws.at(0)?.time ?? Infinity);
    return seen.length > 0 && firstMove < seen[0].time ? [...this.handedIn(), ...seen] : seen;
  }

  private shown(): Sighting[] {
    return this.distinct(
      this.recording.shown.flatMap(({ value, time }) =>
        isSequence(value) && value.lengthAt(time) > 0 ? { list: value, time } : [],
      ),
    );
  }

  /** A game that prints its board has that in the line that prints, or else in a variable. */
  private printed(): Sighting[] {
    const { recording } = this;
    const steps = new Set(recording.printed.map(({ time }) => recording.stepAt(time)));
    return this.distinct(
      [...steps].flatMap((index) => {
        const step = recording.steps[index];
        if (!step) return [];
        const variables = recording.variablesAt(step).sort((a, b) => b.time - a.time);
        return this.largest([...allPartsOf(step).reverse(), ...variables], step.time);
      }),
    );
  }

  /** The board that the first call was given, as it was at a time. */
  private handedIn(time?: number): Sighting[] {
    const first = this.recording.steps.find(({ site }) => site.kind === 'function');
    return first ? this.largest(parametersOf(first.call), time ?? first.time) : [];
  }

  /** A computer may play without showing anything. Its boards are then those that its functions take and give. */
  passed(): Sighting[] {
    return this.distinct(
      this.recording.steps.flatMap((step) => {
        const { site, call, time, value } = step;
        if (site.kind === 'function') return this.largest(parametersOf(call), time);
        if (site.kind !== 'result') return [];
        return value === null ? this.handedIn(time) : this.largest([step], time);
      }),
    );
  }

  /** So a grid is preferred to one of its rows. */
  private largest(values: { value: Value }[], time: number): Sighting[] {
    const boards = values.flatMap(({ value: list }) => {
      const lights = lightsOf(list, time);
      return lights && isSequence(list) && this.fits(lights) ? { list, time, height: lights.length } : [];
    });
    return boards.sort((a, b) => b.height - a.height).slice(0, 1);
  }

  /** A list that is seen again as it was is left out, unless it is all that a move came to. */
  private distinct(sightings: Sighting[]): Sighting[] {
    const hasMoved = (since: number, time: number): boolean =>
      [this.inputs, this.recording.draws].some((all) => lastUpTo(all, time) > lastUpTo(all, since));
    const isRepeat = ({ list, time }: Sighting, last?: Sighting): boolean =>
      last?.list === list &&
      !rowsIn(list, time)
        .concat(list)
        .some((each) => each.hasChanged(last.time, time));
    const once = sightings.filter(
      (sighting, at) => !isRepeat(sighting, sightings[at - 1]) || hasMoved(sightings[at - 1].time, sighting.time),
    );
    return once.filter(
      (sighting, at) =>
        !isRepeat(sighting, once[at - 1]) || at === once.length - 1 || hasMoved(sighting.time, once[at + 1].time),
    );
  }
}
