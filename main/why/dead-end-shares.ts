import { blankBoard, type Board, type Size } from '../../shared/board/board';
import { unwrapped } from '../../shared/board/puzzle';
import { type DeadEndShare, type SampleSize, type BoardShape, sizesOf } from '../../shared/lights/experiments';
import { offLights } from '../engine/lights/bits';
import { LightsSystem } from '../engine/lights/lights-system';
import { type Random, randomBoard } from '../engine/random';

/** Each board of up to this many lights is really tried. */
const MOST_LIGHTS_TRIED = 18;

/** The share of dead ends at each size in turn. */
export function* deadEndShares(shape: BoardShape, sample: SampleSize, random: Random): Generator<DeadEndShare> {
  for (const size of sizesOf(shape)) {
    const system = new LightsSystem(unwrapped(size));
    if (sample !== 'all') {
      yield { ...size, share: shareAmong(system, sample, () => randomBoard(size, random)), foundBy: 'sampling' };
    } else if (size.width * size.height <= MOST_LIGHTS_TRIED) {
      yield {
        ...size,
        share: shareAmong(system, 2 ** (size.width * size.height), numbered(size)),
        foundBy: 'trying all',
      };
    } else {
      yield { ...size, share: 1 - 2 ** -system.nullity, foundBy: 'nullity' };
    }
  }
}

function shareAmong(system: LightsSystem, boards: number, boardAt: (index: number) => Board): number {
  let deadEnds = 0;
  for (let index = 0; index < boards; index++) {
    if (system.pressesFor(offLights(boardAt(index))).kind === 'leftover') deadEnds++;
  }
  return deadEnds / boards;
}

/** Gives the board whose lights are the binary digits of a number. */
function numbered(size: Size): (index: number) => Board {
  const blank = blankBoard(size);
  return (index) => ({ ...blank, lights: blank.lights.map((_, light) => (index >> light) & 1) });
}
