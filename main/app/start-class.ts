import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '../../shared/input-error';
import type { AppContext } from './context';

const RETRY_MS = 3000;
/** Play needs nothing of the class, and is painted sooner if the library and the folder's process come after it. */
const AFTER_PLAY_MS = 600;

/** Puts each profile back in its class. This reads only the data folder, and loads nothing more for one that has none. */
export async function resumeClass(context: AppContext): Promise<void> {
  const { MEMBERSHIPS } = await import('../classroom/student/section');
  const resume = (waitMs: number): Promise<void> =>
    context.storage.whenReachable(async () => {
      if (context.profiles.current.section(MEMBERSHIPS).value.classes.length === 0) return;
      await pause(waitMs);
      await context.classroom();
    });
  context.profiles.onSwitch(() => void resume(0));
  await resume(context.destination.screen === 'play' ? AFTER_PLAY_MS : 0);
}

/** For the class that `--class` or the policy names. A folder that is away is tried until it comes, or the profile changes. */
export async function visitNamedClass(context: AppContext, path: string): Promise<void> {
  const [classroom, { folderOf }] = await Promise.all([context.classroom(), import('../classroom/folder/layout')]);
  const folder = folderOf(path);
  const { profile } = await context.storage.whenReachable(() => ({ profile: context.profiles.current }));
  let notice: number | undefined;
  while (profile === context.profiles.current) {
    try {
      await classroom.visit(folder);
      break;
    } catch (error) {
      // A student who is in that class is told by the top bar.
      if (classroom.member?.membership.folder === folder) break;
      notice ??= context.notify(`${messageOf(error)} Lights On keeps looking for it.`, 'warning');
      await pause(RETRY_MS, undefined, { ref: false });
    }
  }
  if (notice !== undefined) context.dismiss(notice);
}
