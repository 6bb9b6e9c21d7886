import { session } from 'electron';
import type { LoadedPolicy } from '../system/policy';
import { AppContext } from './context';
import { Features } from './features';
import { answerRequests } from './ipc';
import { servePages } from './protocol';

/** Opens the main window on a data folder, and answers its requests. Electron must be ready. */
export function openApp(dataFolder: string, policy: LoadedPolicy): { context: AppContext; features: Features } {
  servePages(session.defaultSession);
  const context = new AppContext(dataFolder, policy, (path, from) => features.openFile(path, from));
  const features: Features = new Features(context);
  answerRequests(features, context.views);
  return { context, features };
}
