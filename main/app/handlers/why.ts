import { whyChannels } from '../../../shared/ipc/why';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(_context: AppContext): Feature {
  return { routes: handle(whyChannels, {}) };
}
