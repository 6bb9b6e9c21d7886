import { codeOf, type Names } from '../../../shared/classroom/names';
import type { CourseView } from '../../../shared/course/course';
import type { ClassroomView, JoinedView } from '../../../shared/ipc/classroom';
import type { StudentAnswer } from '../../../shared/lesson/action';
import { courseView } from '../../course/course-view';
import { courseOf } from '../../course/file/course-file';
import type { Profiles } from '../../profiles/profiles';
import type { StoredFile } from '../../storage/stored-file';
import type { ClassInfo } from '../folder/class-info';
import type { Disk } from '../folder/disk';
import { isCorrection } from '../names';
import { ANSWERS, FEEDBACK, PRESENTING, type Presenting } from '../topics';
import { joinClass } from './join';
import { Member } from './member';
import { OwnStatus, type Work } from './own-status';
import { type Membership, type Memberships, MEMBERSHIPS } from './section';
import { TeacherSignal } from './teacher-signal';

const hasWaitingWork = ({ handIns }: Membership): boolean => handIns.some(({ isDelivered }) => !isDelivered);

/** Keeps the current profile in touch with its class, and with any other for which it has work waiting. */
export class Attendance {
  #members: Member[] = [];
  #current: { member: Member; presenting: TeacherSignal<Presenting>; course?: CourseView } | undefined;
  #own: { status: OwnStatus; file?: StoredFile<Memberships>; classId?: string };

  constructor(
    private readonly disk: Disk,
    private readonly profiles: Profiles,
    private readonly work: Work,
    private readonly changed: () => void,
  ) {
    this.#own = { status: new OwnStatus(work, changed) };
  }

  /** It starts afresh with another profile or class, so that no class is told of what was done outside it. */
  get status(): OwnStatus {
    return this.#own.status;
  }

  /** Where the teacher is in the lesson, while they present it. */
  get presenting(): Presenting | undefined {
    const presenting = this.#current?.presenting.value;
    return presenting?.isPresenting ? presenting : undefined;
  }

  get member(): Member | undefined {
    return this.#current?.member;
  }

  get memberships(): Memberships {
    return this.#file.value;
  }

  get waitingElsewhere(): ClassroomView['waitingElsewhere'] {
    return this.#members
      .filter((member) => member !== this.member && hasWaitingWork(member.membership))
      .map(({ membership }) => ({ title: membership.info.title, folder: membership.folder }));
  }

  get view(): JoinedView | undefined {
    if (!this.#current) return undefined;
    const { membership, exchange } = this.#current.member;
    const { info, folder, names, handIns, feedback } = membership;
    return {
      title: info.title,
      code: codeOf(info.id),
      folder,
      names,
      trouble: exchange.trouble,
      handIns: handIns.toReversed().map(({ number, madeAt, names, receipt, isDelivered }) => ({
        number,
        madeAt,
        names,
        receipt: isDelivered ? codeOf(receipt) : undefined,
      })),
      feedback: feedback && {
        course: (this.#current.course ??= courseView(courseOf(info.course))),
        grades: feedback.grades,
      },
    };
  }

  /** For the launch, and for each change of profile. It may throw `Unreachable`. */
  resume(): void {
    this.stop();
    const file = this.#file;
    const { current, classes } = file.value;
    if (file !== this.#own.file || current !== this.#own.classId) {
      this.#own = { status: new OwnStatus(this.work, this.changed), file, classId: current };
    }
    for (const { info } of classes.filter((one) => one.info.id === current || hasWaitingWork(one))) {
      const member = new Member(this.disk, file, info.id);
      this.#members.push(member);
      if (info.id === current) this.#attend(member);
      member.exchange.on('change', this.changed);
      member.exchange.start();
    }
    this.changed();
    // By now the class's course is in force.
    if (this.member) this.status.tell(this.member);
  }

  stop(): void {
    for (const { exchange } of this.#members.splice(0)) exchange.stop();
    this.#current = undefined;
  }

  async join(place: { info: ClassInfo; folder: string }, names: Names): Promise<void> {
    const now = this.member?.membership;
    if (now?.info.id === place.info.id && now.folder === place.folder && now.names === names) return;
    await joinClass(this.#file, place, names);
    this.profiles.nameIfUnnamed(
      names.name,
      now && isCorrection(now.names.name, names.name) ? now.names.name : undefined,
    );
    this.resume();
  }

  leave(): void {
    this.#file.update((memberships) => ({ ...memberships, current: undefined }));
    this.resume();
  }

  sendAnswers(answers: Record<string, StudentAnswer>): void {
    this.member?.post(ANSWERS, answers);
  }

  markFeedbackRead(): void {
    if (this.member?.membership.feedback?.isRead !== false) return;
    this.member.update((now) => ({ ...now, feedback: now.feedback && { ...now.feedback, isRead: true } }));
  }

  get #file(): StoredFile<Memberships> {
    return this.profiles.current.section(MEMBERSHIPS);
  }

  #attend(member: Member): void {
    this.#current = { member, presenting: new TeacherSignal(member, PRESENTING, this.changed) };
    member.follow(FEEDBACK, ({ data, order }) => {
      if (order === member.membership.feedback?.order) return;
      member.update((now) => ({ ...now, feedback: { order, grades: data, isRead: false } }));
    });
  }
}
