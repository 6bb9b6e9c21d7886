import { join } from 'node:path';
import type { Course } from '../../../shared/course/course';
import { fullMarks, scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import type { Comparison } from '../../../shared/grading/likeness';
import type { Answer, Proposal, Side } from '../../../shared/grading/proposal';
import type { AttemptView, Marks, StudentWork } from '../../../shared/grading/student';
import type { ClassView } from '../../../shared/grading/view';
import { InputError } from '../../../shared/input-error';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { courseOf } from '../../course/file/course-file';
import type { CourseFile } from '../../course/file/format';
import { modulesOf } from '../../python/source/student-files';
import type { ClassRecord } from '../class-record';
import { destinationOf, fittingOutputsOf } from '../export/destination';
import { returnFeedback } from '../export/return-feedback';
import { FileStore } from '../file-store';
import { gradingJobs } from '../grading-jobs';
import { ClassLikeness } from '../likeness/class-likeness';
import { noticesFor } from '../notices';
import { programOf } from '../program';
import { straysOf } from '../set-aside';
import { studentsOf } from '../students';
import { decodeText } from '../../system/text-encoding';
import { attemptViews } from './attempt-views';
import { ClassChecks, type ClassServices } from './class-checks';
import { ClassFile } from './class-file';
import type { Scoring } from './differences';
import { CLASSES_FOLDER } from './formats';
import { wordsFor } from './mark-words';
import { overwrittenIn } from './overwritten';
import { OpenProposal, type Proposed } from './proposal';
import type { Direction } from './steps';

/** One class in the data folder, and all that the teacher can do to it. */
export class SavedClass {
  readonly #file: ClassFile;
  readonly #folder: string;
  readonly #store: FileStore;
  readonly #checks: ClassChecks;
  readonly #likeness: ClassLikeness;
  #read: { file: CourseFile; course: Course } | undefined;
  #proposal: OpenProposal | undefined;
  #isAnswering = false;
  /** Another machine's changes have come in since the checks last carried on. */
  #hasMerged = false;

  constructor(
    readonly id: string,
    private readonly services: ClassServices,
    { isNew = false } = {},
  ) {
    const onMerged = (before: ClassRecord): Promise<void> => {
      this.#hasMerged = true;
      return this.#checks.recallSince(before);
    };
    this.#file = new ClassFile(id, services.storage, { isNew, onMerged });
    this.#folder = join(services.storage.folder, CLASSES_FOLDER, id);
    this.#store = new FileStore(join(this.#folder, 'files'), services.storage.files);
    this.#checks = new ClassChecks(this, this.#store, services);
    this.#likeness = new ClassLikeness(this.#store.folder, () => services.changed());
  }

  get record(): ClassRecord {
    return this.#file.record;
  }

  get course(): Course {
    const file = this.record.course;
    if (this.#read?.file !== file) this.#read = { file, course: courseOf(file, `The course of ${this.title}`) };
    return this.#read.course;
  }

  get store(): FileStore {
    return this.#store;
  }

  get title(): string {
    return this.record.title || 'A class that cannot be read';
  }

  get scoring(): Scoring {
    return { course: this.course, record: this.record, findings: this.#checks.findings };
  }

  /** Whether a proposal is shown, or its answer is being carried out. */
  get isAsking(): boolean {
    return this.#proposal !== undefined || this.#isAnswering;
  }

  get proposal(): OpenProposal | undefined {
    return this.#proposal;
  }

  get view(): ClassView {
    const { assignment, rubric, gradebook } = this.record;
    const scored = studentsOf(this.course, this.record, this.#checks.findings);
    // Mistakes are part of the evidence, so it waits for the checks.
    if (!this.#checks.running) this.#likeness.update({ ...this.scoring, students: scored });
    const students = this.#likeness.known(scored);
    return {
      id: this.id,
      title: this.title,
      assignment,
      rubric,
      checks: scoredChecks(this.course, rubric),
      handMarked: scoredByHand(this.course, rubric),
      outOf: fullMarks(this.course, rubric),
      commentBank: this.record.commentBank ?? [],
      assistant: this.record.assisting?.assistant,
      strays: straysOf(this.record),
      hasFolders: Boolean(this.record.folders?.length),
      students,
      gradebook: gradebook && {
        students: gradebook.students.length,
        headings: gradebook.columns.map(({ heading }) => heading),
      },
      destination: destinationOf(this.course, this.record, students),
      notices: noticesFor(this.course, this.record, students),
      checking: this.#checks.checking,
      comparing: this.#likeness.isRunning,
      again: this.#checks.again,
      proposal: this.#proposalView,
      overwritten: overwrittenIn(this.record).length,
      undo: this.#stepView('undo'),
      redo: this.#stepView('redo'),
    };
  }

  /**
   * The one way to change a class, as a step of its Undo. `what` names the step, such as "Score of 30", and names no
   * student. Changes to the same fields in quick succession, as in typing, are one step.
   */
  change(what: string, change: (record: ClassRecord) => ClassRecord): void {
    this.#file.edit(what, change(this.record));
    this.services.changed();
  }

  /** For what is not the teacher's to undo, such as which checker has made the reports. */
  setWithoutStep(record: ClassRecord): void {
    this.#file.setWithoutStep(record);
  }

  async step(direction: Direction): Promise<void> {
    const before = this.record;
    this.#file.step(direction);
    await this.#checks.recallSince(before);
    await this.carryOn();
  }

  /** Shows a change, in place of any that was shown. Nothing is changed until `answer`. */
  async propose(proposed: Proposed): Promise<void> {
    const proposal = new OpenProposal(proposed);
    proposal.findings = await this.#checks.findingsOf(proposal.appliedTo(this.record));
    const replaced = this.#proposal;
    this.#proposal = proposal;
    this.services.changed();
    await replaced?.proposed.onClosed?.();
  }

  /** Settles the conflict at this index. With an `id`, only if that proposal is still the one shown. */
  async choose(at: number, side: Side, id = this.#proposal?.id): Promise<void> {
    const proposal = this.#proposal;
    if (!proposal || proposal.id !== id) return;
    proposal.choose(at, side);
    proposal.findings = await this.#checks.findingsOf(proposal.appliedTo(this.record));
    this.services.changed();
  }

  /** With an `id`, only if that proposal is still the one shown. */
  async answer(answer: Answer, id = this.#proposal?.id): Promise<void> {
    const proposal = this.#proposal;
    if (!proposal || proposal.id !== id) return;
    this.#proposal = undefined;
    this.#isAnswering = true;
    try {
      if (answer === 'apply') await this.#apply(proposal);
      if (answer === 'alternative') await proposal.proposed.alternative?.take();
    } finally {
      this.#isAnswering = false;
      this.services.changed();
      await proposal.proposed.onClosed?.();
    }
  }

  async mark(key: string, marks: Marks): Promise<void> {
    this.change(wordsFor(marks), (record) => ({
      ...record,
      marks: { ...record.marks, [key]: { ...record.marks[key], ...marks } },
    }));
    if ('file' in marks) await this.carryOn();
  }

  async workOf(key: string): Promise<StudentWork> {
    const submission = this.record.submissions.find((each) => each.key === key);
    const program = submission && programOf(submission, this.record.marks[key]);
    if (!program) return {};
    const { text } = await decodeText(await this.#store.read(program.hash));
    return {
      source: text,
      modules: await modulesOf(text, this.#store.finderOf(program.modules)),
      report: (await this.#store.readReport(program, this.record.stamps))?.report,
    };
  }

  async comparison(key: string, otherKey: string): Promise<Comparison> {
    const evidence = this.#likeness.evidenceFor(key, otherKey);
    if (!evidence) throw new InputError('These two files are no longer alike.');
    const [ours, theirs] = await Promise.all([this.workOf(key), this.workOf(otherKey)]);
    return { sources: [ours.source ?? '', theirs.source ?? ''], evidence };
  }

  attemptsOf(key: string): Promise<AttemptView[]> {
    return attemptViews(this.scoring, key, this.#store);
  }

  checkAgain(): void {
    this.#checks.checkAgain();
  }

  async proposeNewChecks(): Promise<void> {
    const { newChecks } = this.#checks;
    if (newChecks) await this.propose(newChecks);
  }

  /** Gives a new class its first record, which is no step of Undo. */
  async begin(record: ClassRecord): Promise<void> {
    this.#file.setWithoutStep(record);
    await this.#file.flush();
  }

  /** Stores a drop's files, before the record names them. It also mends those that are damaged, or were wiped. */
  async storeFiles(incoming: FileStore): Promise<void> {
    await incoming.copyInto(this.#store);
    await this.#checks.reread();
  }

  /** Takes in what another machine has saved since, and checks any work that has come with it. */
  async catchUp(): Promise<void> {
    await this.#file.catchUp();
    if (this.#hasMerged) await this.carryOn();
  }

  /** Starts on the files that are still to be checked, and does not wait for them. */
  carryOn(): Promise<void> {
    this.#hasMerged = false;
    return this.#checks.carryOn();
  }

  async setPaused(paused: boolean): Promise<void> {
    this.#file.setWithoutStep({ ...this.record, paused });
    this.services.changed();
    await (paused ? this.stop() : this.carryOn());
  }

  stop(): Promise<void> {
    return this.#checks.stop();
  }

  /** Waits until the comparison of its files has let go of them. */
  finishReading(): Promise<void> {
    return this.#likeness.finishReading();
  }

  async exportTo(out: string): Promise<string[]> {
    await this.#catchUpToExport();
    await this.#likeness.settled({
      ...this.scoring,
      students: studentsOf(this.course, this.record, this.#checks.findings),
    });
    const students = this.#likeness.known(studentsOf(this.course, this.record, this.#checks.findings));
    const { storage } = this.services;
    const input = { course: this.course, record: this.record, students, storeFolder: this.#store.folder, out };
    return storage.files.attempt(() =>
      gradingJobs.run('exportClass', { ...input, names: fittingOutputsOf(this.course, this.record) }),
    );
  }

  async returnFeedback(opened: OpenedClass): Promise<number> {
    await this.#catchUpToExport();
    const { course, record } = this;
    if (!record.folders?.some(({ classId }) => classId === opened.info.id)) {
      throw new InputError(`${opened.folder} now holds another class, “${opened.info.title}”.`);
    }
    const students = studentsOf(course, record, this.#checks.findings);
    return returnFeedback({ course, record, students, store: this.#store }, opened.copy());
  }

  async delete(): Promise<void> {
    const { storage } = this.services;
    storage.files.reach();
    await this.stop();
    await this.answer('cancel');
    await this.finishReading();
    await this.#file.close();
    await storage.files.delete(this.#folder).catch((error: unknown) => {
      // The class stays in the list, so it must go on being saved. Its record may be among what did get deleted.
      this.#file.reopen();
      throw error;
    });
  }

  /** The teacher saw a class that was checked, so work that another machine has brought is checked before it goes out. */
  async #catchUpToExport(): Promise<void> {
    const wasChecking = this.#checks.running !== undefined;
    await this.catchUp();
    if (!wasChecking) await this.#checks.running;
  }

  async #apply(proposal: OpenProposal): Promise<void> {
    await this.services.storage.whenReachable(() => proposal.proposed.beforeApplying?.());
    const before = this.record;
    this.#file.change(proposal.proposed.what, proposal.appliedTo(before));
    await this.services.storage.whenReachable(async () => {
      await this.#checks.recallSince(before);
      await this.carryOn();
    });
  }

  get #proposalView(): Proposal | undefined {
    if (!this.#proposal) return undefined;
    const record = this.#proposal.appliedTo(this.record);
    const course = record.course === this.record.course ? this.course : courseOf(record.course);
    // The checks may have gone on since it was proposed.
    const findings = new Map([
      ...this.#proposal.findings,
      ...(this.#checks.isCheckedAlike(record) ? this.#checks.findings : []),
    ]);
    return this.#proposal.viewOf(this.scoring, { course, record, findings });
  }

  #stepView(direction: Direction): ClassView[Direction] {
    const step = this.#file.next(direction);
    return step && { what: step.what, key: step.key };
  }
}
