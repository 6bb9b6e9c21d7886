import { resolve } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { messageOf } from '../../shared/input-error';
import { PRESENT_FROM_START } from '../../shared/screens';
import type { Launch } from '../cli/program';
import { APP_ID } from '../system/bundle';
import { chooseDataFolder } from '../system/data-folder-path';
import { type LoadedPolicy, loadPolicy } from '../system/policy';
import type { AppContext } from './context';
import { keepChromiumLocal } from './folders';
import { installMenu } from './menu';
import { openApp } from './open-app';
import { askBeforeLosingWork, saveBeforeQuitting } from './quitting';
import { resumeClass, visitNamedClass } from './start-class';

/** Play needs nothing of the class, and is painted sooner if that is loaded after it. */
const AFTER_PLAY_MS = 600;

/** Opens the window, or hands the launch to the one that already has this data folder. */
export async function startApp(typed: Launch): Promise<void> {
  const whole = (path?: string): string | undefined => path && resolve(path);
  const launch = { ...typed, file: whole(typed.file), course: whole(typed.course), class: whole(typed.class) };
  const policy = await loadPolicy();
  const dataFolder = chooseDataFolder(launch.dataDir, policy.dataDir);
  keepChromiumLocal(dataFolder);
  if (!app.requestSingleInstanceLock(launch)) return app.exit(0);

  // The installers' shortcuts carry this, and by it the taskbar keeps a pinned icon and the window together.
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  // Otherwise Electron builds a default menu first.
  Menu.setApplicationMenu(null);
  const started = app.whenReady().then(() => open(dataFolder, policy, launch));
  started.catch(failToStart);
  const followWhenOpen = (next: Launch): void => void started.then((context) => follow(context, next));
  followWhenOpen(launch);
  app.on('open-file', (_event, file) => followWhenOpen({ file }));
  app.on('second-instance', (_event, _args, _folder, next) => {
    void started.then((context) => {
      const { window } = context;
      // This one is quitting.
      if (window.isDestroyed()) return;
      if (window.isMinimized()) window.restore();
      window.focus();
      const { course } = next as Launch;
      if (course) context.awaitCourse(context.courses().then((courses) => courses.useFlag(course)));
      follow(context, next as Launch);
    });
  });
}

function open(dataFolder: string, policy: LoadedPolicy, launch: Launch): AppContext {
  const { context, features } = openApp(dataFolder, policy);
  const classIsDue = new Promise<void>((resolve) => {
    context.window.webContents.once('did-stop-loading', () => setTimeout(resolve, AFTER_PLAY_MS));
    features.onCourseNeeded = resolve;
  });
  context.awaitCourse(Promise.all([startCourse(context, launch.course), classIsDue]).then(() => resumeClass(context)));
  const named = policy.class;
  if (named) {
    const visit = (): void => void context.courseKnown.then(() => visitNamedClass(context, named));
    if (!launch.class) visit();
    context.profiles.onSwitch(visit);
  }
  // This process is idle while the page loads its script, so Play is made ready then.
  context.window.webContents.once('did-navigate', () => void features.ownerOf('play'));
  installMenu(context);
  saveBeforeQuitting(context, features);
  askBeforeLosingWork(context);
  if (policy.problem) context.notify(policy.problem, 'warning', 'dismissed');
  return context;
}

async function startCourse(context: AppContext, flag: string | undefined): Promise<void> {
  const { policy, settings } = context;
  if (!flag && !policy.course) await settings.opened;
  const { courseId } = settings.value;
  if (flag || policy.course || courseId) await (await context.courses()).start(flag, courseId);
}

/** A process with no window would hold the lock, and swallow every later launch. */
function failToStart(error: unknown): void {
  console.error(error);
  dialog.showErrorBox('Lights On cannot start', messageOf(error));
  app.exit(1);
}

function follow(context: AppContext, { file, part, present, teacher, class: folder }: Launch): void {
  if (teacher || (present && context.policy.teacherTools)) context.teacherScreens.show(true);
  if (folder) void context.courseKnown.then(() => visitNamedClass(context, folder));
  if (part) context.go({ screen: 'play', place: String(part) });
  if (present && context.policy.teacherTools) context.go(PRESENT_FROM_START);
  else if (present) context.notify('Presenting is switched off on this machine.', 'warning', 'next action');
  if (file)
    context
      .openFile(file, 'command line')
      .catch((error: unknown) => context.notify(messageOf(error), 'warning', 'next action'));
}
