import type { Frame, Scene, Step } from '../../shared/lesson/step';
import { answerScene } from './scenes';
import { traceFrames } from './traces';

/** What one press of the clicker shows. */
export type Beat = Scene & ({ readonly kind: 'plain' | 'ask' | 'answer' } | ({ readonly kind: 'frame' } & Frame));

export function beatsOf(step: Step): Beat[] {
  if (step.question) return [{ kind: 'ask' }, { kind: 'answer', ...answerScene(step, step.question) }];
  const frames = step.trace ? traceFrames(step, step.trace) : step.frames;
  return frames?.map((frame) => ({ kind: 'frame', ...frame })) ?? [{ kind: 'plain' }];
}

export const isAsking = (beat: Beat): boolean => beat.kind === 'frame' && beat.asks === true;

/**
 * The beat that each number in a saved place stands for. Frames that ask come last, so that one can be put in front of
 * its answer without moving anyone's place.
 */
export function beatsAsSaved(step: Step): number[] {
  const beats = beatsOf(step);
  return [...beats.keys()].sort((a, b) => Number(isAsking(beats[a])) - Number(isAsking(beats[b])));
}
