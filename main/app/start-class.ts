import { dirname, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '../../shared/input-error';
import type { AppContext } from './context';

const RETRY_MS = 3000;

/** Puts each profile back in its class. This reads only the data folder, and loads nothing more for one that has none. */
export async function resumeClass(context: AppContext): Promise<void> {
  const { MEMBERSHIPS } = await import('../classroom/student/section');
  const resume = (): Promise<void> =>
    context.storage.whenReachable(async () => {
      if (context.profiles.current.section(MEMBERSHIPS).value.classes.length > 0) await context.classroom();
    });
  context.profiles.onSwitch(() => void resume());
  await resume();
}

/**
 * For the class, or the share of classes, that `--class` or the policy names. It is tried until a class is there, or the
 * profile changes.
 */
export async function visitNamedClass(context: AppContext, path: string): Promise<void> {
  const [classroom, { folderOf }, { classFoldersAt }, { classDisk }] = await Promise.all([
    context.classroom(),
    import('../classroom/folder/layout'),
    import('../classroom/folder/chosen-folder'),
    import('./class-disk'),
  ]);
  const place = resolve(folderOf(path));
  classroom.offeredAt = place;
  const { profile } = await context.storage.whenReachable(() => ({ profile: context.profiles.current }));
  /** A student who is in a class there is told of any trouble by the top bar. */
  const isInClassThere = (): boolean => {
    const folder = classroom.member?.membership.folder;
    return folder !== undefined && [folder, dirname(folder)].includes(place);
  };

  /** Gives false if there is no class yet. A dialog that came late would take the keys that the student is typing. */
  async function offer(isLate: boolean): Promise<boolean> {
    const folders = await classFoldersAt(classDisk, place);
    if (folders.length === 0) return false;
    const isOwn = context.isTeacher && folders.some((folder) => folder === context.settings.value.taught?.folder);
    if (isOwn) return true;
    if (isLate) {
      if (!classroom.member) context.notify('Your class is ready. Press Class to join it.', 'warning', 'next action');
    } else if (folders.length === 1) await classroom.visit(folders[0]);
    else if (!classroom.member) context.notify(`${place} holds several classes. Press Class to join yours.`);
    return true;
  }

  let notice: number | undefined;
  while (profile === context.profiles.current) {
    try {
      if ((await offer(notice !== undefined)) || isInClassThere()) break;
      // That is how a share is until the teacher makes the class, so it is no warning.
      notice ??= context.notify(`There is no class in ${place} yet. Lights On keeps looking.`);
    } catch (error) {
      if (isInClassThere()) break;
      notice ??= context.notify(`${messageOf(error)} Lights On keeps looking for it.`, 'warning');
    }
    await pause(RETRY_MS, undefined, { ref: false });
  }
  if (notice !== undefined) context.dismiss(notice);
}
