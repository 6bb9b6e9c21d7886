import { helpChannels } from '../../../shared/ipc/help';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(_context: AppContext): Feature {
  return { routes: handle(helpChannels, {}) };
}
