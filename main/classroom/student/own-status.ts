import { randomBytes, randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Report } from '../../../shared/checks/report';
import { namesText } from '../../../shared/classroom/names';
import { type Obstacle, obstacleTitle, type OwnStatusView, type Progress } from '../../../shared/classroom/status';
import type { CheckedCode } from '../../../shared/classroom/table';
import type { Course } from '../../../shared/course/course';
import { LIMITS } from '../../../shared/limits';
import { hashOf } from '../folder/keys';
import { CHECKED, ROLL_CALL, type RollCall, STATUS, type Status } from '../topics';
import type { Member } from './member';
import { obstacleIn } from './obstacle';
import { TeacherSignal } from './teacher-signal';

/** The pause between answers to the roll call is drawn from this range, so that a class does not answer all at once. */
const ANSWER_MS = [15_000, 30_000] as const;

/** The course in force, and how far the current profile has got in it. */
export interface Work {
  course(): Course;
  progress(): Progress;
  /** As the editor shows it, and as it is handed in. Nothing, until they have changed the starter. */
  file(): { text: string; bytes: Uint8Array } | undefined;
}

type CodeStanding = Pick<OwnStatusView, 'needsCheck' | 'isHandedIn' | 'changedSinceHandIn'>;

/** How one student is getting on in this run of the app. Their own screen shows it, and their class is told of it. */
export class OwnStatus {
  /** The student's choice. Until they make one, it is shown in a class. */
  #isShown: boolean | undefined;
  #class: { member: Member; rollCall: TeacherSignal<RollCall> } | undefined;
  #checked: CheckedCode | undefined;
  #stuck: (Obstacle & { since: number }) | undefined;
  #hand: { id: string; since: number } | undefined;
  readonly #callsAnswered = new Set<string>();
  #nextAnswerAt = 0;
  #viewedCode: CodeStanding | undefined;
  #sentChangedSince: Status['changedSince'];

  constructor(
    private readonly work: Work,
    private readonly changed: () => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get isShown(): boolean {
    return this.#isShown ?? this.#class !== undefined;
  }

  get view(): OwnStatusView {
    const course = this.work.course();
    const { exercise: id, checks } = this.work.progress();
    const exercise = course.exercises.find((exercise) => exercise.id === id);
    const [stuck, hand] = [this.#stuck, this.#hand];
    const place = hand && (this.#class?.rollCall.value?.raised.indexOf(hand.id) ?? -1) + 1;
    this.#viewedCode = this.#codeStanding;
    return {
      exercise: exercise && {
        title: exercise.title,
        passed: exercise.checks.filter((check) => checks[check] === 'pass').length,
        outOf: exercise.checks.length,
      },
      stuck: stuck && { title: obstacleTitle(stuck, course), forMs: this.now() - stuck.since },
      hand: hand && { place: place || undefined },
      ...this.#viewedCode,
    };
  }

  /** From now on, tells the class of this member, which is the same student under other names or in another folder. */
  tell(member: Member): void {
    const rollCall = new TeacherSignal(member, ROLL_CALL, this.changed, (call) => this.#answer(call));
    this.#class = { member, rollCall };
    if (this.#checked) member.post(CHECKED, this.#checked);
    this.send();
  }

  show(isShown: boolean): void {
    this.#isShown = isShown;
    this.changed();
  }

  setHand(isRaised: boolean): void {
    this.#hand = isRaised ? (this.#hand ?? { id: randomBytes(6).toString('hex'), since: this.now() }) : undefined;
    this.send();
  }

  /** The time runs for as long as one check holds them up: a student who goes from mistake to mistake is still stuck. */
  noteCheck(report: Report, source: string): void {
    const obstacle = obstacleIn(report, this.work.course(), this.work.progress().exercise);
    const since = this.#stuck && this.#stuck.check === obstacle?.check ? this.#stuck.since : this.now();
    this.#stuck = obstacle && { ...obstacle, since };
    this.#checked = { report, source: source.length > LIMITS.tableCodeLength ? undefined : source };
    this.send();
    this.#class?.member.post(CHECKED, this.#checked);
  }

  /** It is called at every key, so it tells only of a change to the view or to the status. */
  noteEdit(): void {
    if (this.#changedSince !== this.#sentChangedSince) this.send();
    else if (!isDeepStrictEqual(this.#codeStanding, this.#viewedCode)) this.changed();
  }

  /** Also for a change of exercise. */
  send(): void {
    this.#nextAnswerAt = this.now() + randomInt(...ANSWER_MS);
    const progress = this.work.progress();
    const changedSince = (this.#sentChangedSince = this.#changedSince);
    this.#class?.member.postAsSent(STATUS, () => ({ ...this.#status(progress), changedSince }));
    this.changed();
  }

  get #changedSince(): Status['changedSince'] {
    return this.#codeStanding.changedSinceHandIn && this.#class?.member.membership.handIns.at(-1)?.order;
  }

  get #codeStanding(): CodeStanding {
    if (!this.#class) return { needsCheck: false, isHandedIn: false };
    const { handIns, names } = this.#class.member.membership;
    const [latest, file] = [handIns.at(-1), this.work.file()];
    let changedSinceHandIn: OwnStatusView['changedSinceHandIn'];
    if (latest && namesText(latest.names) !== namesText(names)) changedSinceHandIn = 'names';
    else if (latest?.fileHash && file && latest.fileHash !== hashOf(file.bytes)) changedSinceHandIn = 'code';
    const isUnchecked =
      file !== undefined && file.text.length <= LIMITS.tableCodeLength && file.text !== this.#checked?.source;
    return {
      needsCheck: this.#hand !== undefined && isUnchecked,
      isHandedIn: latest?.isDelivered === true && !changedSinceHandIn,
      changedSinceHandIn,
    };
  }

  #answer({ id, lowered }: RollCall): void {
    const isNew = !this.#callsAnswered.has(id);
    this.#callsAnswered.add(id);
    if (this.#hand && lowered.includes(this.#hand.id)) this.setHand(false);
    else if (isNew || this.now() >= this.#nextAnswerAt) this.send();
  }

  #status({ exercise, checks }: Progress): Status {
    const lasting = <T extends { since: number }>({ since, ...rest }: T): Omit<T, 'since'> & { forMs: number } => ({
      ...rest,
      forMs: Math.round(this.now() - since),
    });
    return {
      exercise,
      checks,
      hasChecked: this.#checked !== undefined,
      stuck: this.#stuck && lasting(this.#stuck),
      hand: this.#hand && lasting(this.#hand),
    };
  }
}
