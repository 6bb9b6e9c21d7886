import { dirname } from 'node:path';
import { classroomChannels, type FoundView } from '../../../shared/ipc/classroom';
import { checkNewClass } from '../../classroom/classroom';
import { classFolderFor, classFoldersAt } from '../../classroom/folder/chosen-folder';
import { folderOf } from '../../classroom/folder/layout';
import { madeUpPassphrase } from '../../classroom/teacher/passphrase';
import { courseView } from '../../course/course-view';
import { throttled } from '../../jobs/throttle';
import { requireAllowed } from '../../system/policy';
import { classDisk } from '../class-disk';
import type { AppContext } from '../context';
import { chooseFolder } from '../dialogs';
import { type Feature, handle } from '../feature';

export async function createFeature(context: AppContext): Promise<Feature> {
  const classroom = await context.classroom();
  const { attendance } = classroom;
  const { views, settings } = context;
  let isWatching = false;
  const tableChanged = views.provide('classroom:table', () =>
    classroom.teaching?.table.view(classroom.hidesNames, courseView(context.course).steps),
  );
  const changes = [
    views.provide('classroom:state', () => ({ ...classroom.view, lastTaught: settings.value.taught })),
    views.provide('classroom:status', () => attendance.status.view),
    () => isWatching && tableChanged(),
  ];
  classroom.on(
    'change',
    throttled(() => changes.forEach((changed) => changed())),
  );
  classroom.on(
    'detail',
    views.provide('classroom:tableDetail', () => classroom.teaching?.table.detail(classroom.hidesNames)),
  );
  classroom.on('change', () => {
    const { taught } = classroom;
    const last = settings.value.taught;
    if (!taught || (taught.folder === last?.folder && taught.info.title === last.title)) return;
    settings.change({ taught: { title: taught.info.title, folder: taught.folder } });
  });
  const requireTeacher = (): void => requireAllowed(context.policy, 'teacherTools');

  async function visit(folder: string): Promise<void> {
    if (await classroom.visit(folder)) context.notify(`You are in “${classroom.member?.membership.info.title}”.`);
  }

  /** Starts at the share that the policy names, unless that does not answer. */
  async function chooseClassPlace(title: string): Promise<string | undefined> {
    const named = context.policy.class && folderOf(context.policy.class);
    const folders = named ? await classFoldersAt(classDisk, named).catch(() => undefined) : undefined;
    return chooseFolder(context.window, title, folders && (folders.length > 0 ? dirname(folders[0]) : named));
  }

  async function choose(wants: FoundView['wants']): Promise<void> {
    if (wants === 'passphrase') requireTeacher();
    const chosen = await chooseClassPlace('Choose the class folder');
    if (!chosen) return;
    const folder = await classFolderFor(classDisk, chosen);
    await (wants === 'name' ? visit(folder) : classroom.openToTeach(folder));
  }

  const routes = handle(classroomChannels, {
    'classroom:choose': ({ wants }) => choose(wants),
    'classroom:isOnOffer': async () => (await classroom.foldersOnOffer(context.policy.class)).length > 0,
    async 'classroom:takeOffer'() {
      const folders = await classroom.foldersOnOffer(context.policy.class);
      await (folders.length === 1 ? visit(folders[0]) : choose('name'));
    },
    async 'classroom:reopen'() {
      requireTeacher();
      const { taught } = settings.value;
      if (taught) await classroom.openToTeach(taught.folder);
    },
    'classroom:lookAgain': async () => classroom.member && visit(classroom.member.membership.folder),
    'classroom:dismiss': () => classroom.dismiss(),

    'classroom:join': (names) => classroom.join(names),
    'classroom:rename': async (names) => classroom.member && attendance.join(classroom.member.membership, names),
    async 'classroom:renameSelf'({ name }) {
      const membership = classroom.member?.membership;
      if (membership) await attendance.join(membership, { ...membership.names, name });
    },
    'classroom:leave': () => attendance.leave(),
    'classroom:readFeedback': () => attendance.markFeedbackRead(),
    'classroom:setHand': ({ isRaised }) => attendance.status.setHand(isRaised),
    'classroom:showStatus': ({ isShown }) => attendance.status.show(isShown),

    'classroom:suggestPassphrase': madeUpPassphrase,
    async 'classroom:make'(typed) {
      requireTeacher();
      checkNewClass(typed);
      const place = await chooseClassPlace('Choose the share or the stick to make the class folder in');
      if (place) await classroom.make(place, { ...typed, course: context.inForce.file });
      return place !== undefined;
    },
    async 'classroom:unlock'({ passphrase }) {
      requireTeacher();
      await classroom.unlock(passphrase);
      // Whoever has the passphrase goes on to present and to grade.
      context.teacherScreens.noteTeachersWork();
    },
    'classroom:close'() {
      settings.change({ taught: undefined });
      classroom.close();
    },

    'classroom:hideNames'({ hidden }) {
      classroom.hideNames(hidden);
      tableChanged();
    },
    'classroom:tick': ({ id, isTicked }) => classroom.teaching?.table.ticks.set(id, isTicked),
    'classroom:lowerHand': ({ id }) => classroom.teaching?.register.lowerHand(id),
    'classroom:openStudent': ({ id }) => classroom.teaching?.table.openStudent(id),
    'classroom:watchTable'(request) {
      ({ isWatching } = request);
      if (isWatching) classroom.teaching?.register.startCalling();
    },
  });
  return {
    routes,
    openFile: async (path, kind) => visit(kind === 'folder' ? await classFolderFor(classDisk, path) : folderOf(path)),
  };
}
