import { playChannels } from '../../../shared/ipc/play';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(_context: AppContext): Feature {
  return { routes: handle({} as Record<never, typeof playChannels['play:board']>, {}) };
}
