import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import type { ClassStatus } from '../../shared/ipc/shell';
import { Classroom } from '../classroom/classroom';
import type { Courses } from '../course/courses';
import type { Profiles } from '../profiles/profiles';
import type { Storage } from '../storage/storage';
import { classDisk, endClassDisk } from './class-disk';

interface Services {
  storage: Storage;
  profiles: Profiles;
  courses: Courses;
  showStatus(status: ClassStatus): void;
}

function statusOf({ member, taught, isAsking }: Classroom): ClassStatus {
  const { info, handIns = [], feedback } = member?.membership ?? {};
  const isWaiting = handIns.some(({ isDelivered }) => !isDelivered);
  const trouble = member?.exchange.trouble?.kind;
  const news =
    (trouble === 'swapped' && 'swapped') || (isWaiting && 'waiting') || (feedback?.isRead === false && 'feedback');
  return { joined: info?.title, taught: taught?.info.title, isAsking, news: news || trouble };
}

/** Starts the app's part in class folders. From then on, the course and the top bar follow the profile's class. */
export async function openClassroom({ storage, profiles, courses, showStatus }: Services): Promise<Classroom> {
  const classroom = new Classroom(classDisk, profiles);
  let shown: ClassStatus | undefined;
  let classId: string | undefined;
  classroom.on('change', () => {
    const info = classroom.member?.membership.info;
    if (info?.id !== classId) courses.useClass(info?.course);
    classId = info?.id;
    const status = statusOf(classroom);
    if (!isDeepStrictEqual(status, shown)) showStatus((shown = status));
  });
  const resume = (): Promise<void> => storage.whenReachable(() => classroom.attendance.resume());
  profiles.onSwitch(() => (classroom.dismiss(), void resume()));
  app.once('will-quit', () => {
    classroom.attendance.stop();
    classroom.taught?.exchange.stop();
    endClassDisk();
  });
  await resume();
  return classroom;
}
