import { join } from 'node:path';
import type { Course } from '../../../shared/course/course';
import { fullMarks, scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import type { Comparison } from '../../../shared/grading/likeness';
import type { BatchProgress } from '../../../shared/grading/progress';
import type { Answer, Proposal, Side } from '../../../shared/grading/proposal';
import type { AttemptView, Marks, StudentWork } from '../../../shared/grading/student';
import type { Checking, CheckingAgain, ClassView } from '../../../shared/grading/view';
import { InputError, messageOf } from '../../../shared/input-error';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { courseOf } from '../../course/file/course-file';
import type { CourseFile } from '../../course/file/format';
import type { InForce } from '../../course/in-force';
import { modulesOf } from '../../python/source/student-files';
import type { Storage } from '../../storage/storage';
import { isChecked, recallFindings, runBatch, type CheckFile } from '../batch';
import { withStamp, type ClassRecord } from '../class-record';
import { destinationOf, fittingOutputsOf } from '../export/destination';
import { returnFeedback } from '../export/return-feedback';
import { FileStore } from '../file-store';
import { gradingJobs } from '../grading-jobs';
import { ClassLikeness } from '../likeness/class-likeness';
import { noticesFor } from '../notices';
import { programOf, programsToGrade } from '../program';
import { stampOf } from '../stamp';
import { studentsOf, type Finding, type Findings } from '../students';
import { decodeText } from '../../system/text-encoding';
import { attemptViews } from './attempt-views';
import { checkingAgainOf, withNewChecks } from './checking-again';
import { ClassFile } from './class-file';
import type { Scoring } from './differences';
import { CLASSES_FOLDER } from './formats';
import { wordsFor } from './mark-words';
import { overwrittenIn } from './overwritten';
import { isSame } from './patch';
import { OpenProposal, type Proposed } from './proposal';
import type { Direction } from './steps';

export interface ClassServices {
  /** New classes are graded by this, and older ones are offered it. */
  inForce(): Pick<InForce, 'course' | 'file'>;
  storage: Storage;
  checkFile: CheckFile;
  /** Something that the screen draws is different. */
  changed(): void;
}

/** One class in the data folder, and the checking of its files. */
export class SavedClass {
  readonly #file: ClassFile;
  readonly #folder: string;
  readonly #store: FileStore;
  readonly #likeness: ClassLikeness;
  /** Those that count. */
  #findings = new Map<string, Finding>();
  /** Those of this checker and the course in force, once the teacher has asked to check again. */
  #fresh: { course: Course; findings: Map<string, Finding> } | undefined;
  #read: { file: CourseFile; course: Course } | undefined;
  #run: { cancel: AbortController; ended: Promise<void>; progress: BatchProgress } | undefined;
  #problem: string | undefined;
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
      return this.#recallSince(before);
    };
    this.#file = new ClassFile(id, services.storage, { isNew, onMerged });
    this.#folder = join(services.storage.folder, CLASSES_FOLDER, id);
    this.#store = new FileStore(join(this.#folder, 'files'), services.storage.files);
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

  get title(): string {
    return this.record.title || 'A class that cannot be read';
  }

  get scoring(): Scoring {
    return { course: this.course, record: this.record, findings: this.#findings };
  }

  /** Whether a proposal is shown, or its answer is being carried out. */
  get isAsking(): boolean {
    return this.#proposal !== undefined || this.#isAnswering;
  }

  get view(): ClassView {
    const { assignment, rubric, strays, gradebook } = this.record;
    const scored = studentsOf(this.course, this.record, this.#findings);
    // Mistakes are part of the evidence, so it waits for the checks.
    if (!this.#run) this.#likeness.update({ ...this.scoring, students: scored });
    const students = this.#likeness.known(scored);
    return {
      id: this.id,
      title: this.title,
      assignment,
      rubric,
      checks: scoredChecks(this.course, rubric),
      handMarked: scoredByHand(this.course, rubric),
      outOf: fullMarks(this.course, rubric),
      strays,
      folders: this.record.folders?.map(({ path }) => path) ?? [],
      students,
      gradebook: gradebook && {
        students: gradebook.students.length,
        headings: gradebook.columns.map(({ heading }) => heading),
      },
      destination: destinationOf(this.course, this.record, students),
      notices: noticesFor(this.course, this.record, students),
      checking: this.#checking,
      again: this.#again,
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

  async step(direction: Direction): Promise<void> {
    const before = this.record;
    this.#file.step(direction);
    await this.#recallSince(before);
    await this.carryOn();
  }

  /** Shows a change, in place of any that was shown. Nothing is changed until `answer`. */
  async propose(proposed: Proposed): Promise<void> {
    const proposal = new OpenProposal(proposed);
    proposal.findings = await this.#findingsOf(proposal.appliedTo(this.record));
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
    proposal.findings = await this.#findingsOf(proposal.appliedTo(this.record));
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

  /** Makes new reports beside the old, and changes no score. */
  checkAgain(): void {
    const { course } = this.services.inForce();
    if (this.#fresh?.course !== course) this.#fresh = { course, findings: new Map() };
    if (!this.#run) this.#start();
    this.services.changed();
  }

  async proposeNewChecks(): Promise<void> {
    const [inForce, fresh] = [this.services.inForce(), this.#fresh];
    if (this.#again?.kind !== 'ready' || !fresh) return;
    await this.propose({
      what: 'Check again',
      notes: ['Scores that you typed, and your comments, are kept.'],
      action: 'Use the new scores',
      change: (record) => withNewChecks({ ...this.scoring, record }, inForce, fresh.findings),
    });
  }

  /** Gives a new class its first record, which is no step of Undo. */
  async begin(record: ClassRecord): Promise<void> {
    this.#file.setWithoutStep(record);
    await this.#file.flush();
  }

  /** Stores a drop's files, before the record names them. It also mends those that are damaged, or were wiped. */
  async storeFiles(incoming: FileStore): Promise<void> {
    await this.stop();
    await incoming.copyInto(this.#store);
    await this.#recallAfresh();
    this.#fresh = undefined;
  }

  /** Takes in what another machine has saved since, and checks any work that has come with it. */
  async catchUp(): Promise<void> {
    await this.#file.catchUp();
    if (this.#hasMerged) await this.carryOn();
  }

  /** Reads back what is checked and starts on the rest, unless the teacher cancelled. It does not wait for the checks. */
  async carryOn(): Promise<void> {
    this.#hasMerged = false;
    await this.#recall();
    if (!this.record.paused && !this.#run && this.#left > 0) this.#start();
    this.services.changed();
  }

  async setPaused(paused: boolean): Promise<void> {
    this.#file.setWithoutStep({ ...this.record, paused });
    this.services.changed();
    await (paused ? this.stop() : this.carryOn());
  }

  async stop(): Promise<void> {
    this.#run?.cancel.abort();
    await this.#run?.ended;
  }

  async exportTo(out: string): Promise<string[]> {
    await this.#catchUpToExport();
    await this.#likeness.settled({ ...this.scoring, students: studentsOf(this.course, this.record, this.#findings) });
    const students = this.#likeness.known(studentsOf(this.course, this.record, this.#findings));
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
    const students = studentsOf(course, record, this.#findings);
    return returnFeedback({ course, record, students, store: this.#store }, opened.copy());
  }

  async delete(): Promise<void> {
    const { storage } = this.services;
    storage.files.reach();
    await this.stop();
    await this.answer('cancel');
    await this.#file.close();
    await storage.files.delete(this.#folder).catch((error: unknown) => {
      // The class stays in the list, so it must go on being saved. Its record may be among what did get deleted.
      this.#file.reopen();
      throw error;
    });
  }

  /** The teacher saw a class that was checked, so work that another machine has brought is checked before it goes out. */
  async #catchUpToExport(): Promise<void> {
    const wasChecking = this.#run !== undefined;
    await this.catchUp();
    if (!wasChecking) await this.#run?.ended;
  }

  async #apply(proposal: OpenProposal): Promise<void> {
    await this.services.storage.whenReachable(() => proposal.proposed.beforeApplying?.());
    const before = this.record;
    this.#file.change(proposal.proposed.what, proposal.appliedTo(before));
    await this.services.storage.whenReachable(async () => {
      await this.#recallSince(before);
      await this.carryOn();
    });
  }

  /** Whether the same reports count in this record as in the class's own. */
  #isCheckedAlike({ stamps, course }: ClassRecord): boolean {
    return isSame(stamps, this.record.stamps) && isSame(course, this.record.course);
  }

  /** What is known of the files of the class as it would be. */
  async #findingsOf(record: ClassRecord): Promise<Findings> {
    const findings = new Map(this.#isCheckedAlike(record) ? this.#findings : []);
    await recallFindings(programsToGrade(record), record.stamps, { store: this.#store, findings });
    return findings;
  }

  /** Brings the findings up to a record that has been replaced whole. */
  async #recallSince(before: ClassRecord): Promise<void> {
    if (this.#isCheckedAlike(before)) await this.#recall();
    else await this.stop().then(() => this.#recallAfresh());
    this.services.changed();
  }

  #recall(findings = this.#findings): Promise<void> {
    return recallFindings(programsToGrade(this.record), this.record.stamps, { store: this.#store, findings });
  }

  /** For when other reports than before may be the ones that count. */
  async #recallAfresh(): Promise<void> {
    const findings = new Map<string, Finding>();
    await this.#recall(findings);
    this.#findings = findings;
  }

  #start(): void {
    const { course } = this;
    const stamp = stampOf(course);
    if (!this.record.stamps.includes(stamp)) this.#file.setWithoutStep(withStamp(this.record, stamp));
    const cancel = new AbortController();
    const total = programsToGrade(this.record).length;
    const run = { cancel, ended: Promise.resolve(), progress: { done: total - this.#left, total } };
    const onProgress = (progress: BatchProgress): void => {
      run.progress = progress;
      this.services.changed();
    };
    const checkAll = async (): Promise<void> => {
      const batch = {
        store: this.#store,
        course,
        checkFile: this.services.checkFile,
        signal: cancel.signal,
        onProgress,
      };
      // The teacher may pick another of a student's files meanwhile.
      do await runBatch(programsToGrade(this.record), { ...batch, findings: this.#findings });
      while (programsToGrade(this.record).some(({ key }) => !this.#findings.has(key)));
      if (!this.#fresh) return;
      const again = { ...batch, ...this.#fresh };
      await recallFindings(programsToGrade(this.record), [stampOf(again.course)], again);
      await runBatch(programsToGrade(this.record), again);
    };
    this.#run = run;
    this.#problem = undefined;
    run.ended = this.services.storage
      .whenReachable(checkAll, { signal: cancel.signal })
      .catch((error: unknown) => void (this.#problem = cancel.signal.aborted ? undefined : messageOf(error)))
      .finally(() => {
        this.#run = undefined;
        this.services.changed();
      });
  }

  get #proposalView(): Proposal | undefined {
    if (!this.#proposal) return undefined;
    const record = this.#proposal.appliedTo(this.record);
    const course = record.course === this.record.course ? this.course : courseOf(record.course);
    // The checks may have gone on since it was proposed.
    const findings = new Map([...this.#proposal.findings, ...(this.#isCheckedAlike(record) ? this.#findings : [])]);
    return this.#proposal.viewOf(this.scoring, { course, record, findings });
  }

  #stepView(direction: Direction): ClassView[Direction] {
    const step = this.#file.next(direction);
    return step && { what: step.what, key: step.key };
  }

  get #left(): number {
    return programsToGrade(this.record).filter(({ key }) => !isChecked(this.#findings.get(key))).length;
  }

  get #again(): CheckingAgain | undefined {
    const { course } = this.services.inForce();
    const fresh = this.#fresh?.course === course ? this.#fresh.findings : new Map<string, Finding>();
    return checkingAgainOf(this.course, course, this.record, this.#findings, fresh);
  }

  get #checking(): Checking {
    if (this.#run) return { kind: 'running', progress: this.#run.progress };
    return this.#left > 0 ? { kind: 'stopped', left: this.#left, problem: this.#problem } : { kind: 'done' };
  }
}
