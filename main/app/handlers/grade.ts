import { gradeChannels } from '../../../shared/ipc/grade';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(_context: AppContext): Feature {
  return { routes: handle(gradeChannels, {}) };
}
