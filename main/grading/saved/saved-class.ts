import { join } from 'node:path';
import type { Course } from '../../../shared/course/course';
import { fullMarks, scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import type { BatchProgress } from '../../../shared/grading/progress';
import type { Marks, StudentWork } from '../../../shared/grading/student';
import type { Checking, CheckingAgain, ClassView } from '../../../shared/grading/view';
import { InputError, messageOf } from '../../../shared/input-error';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { courseOf } from '../../course/file/course-file';
import type { CourseFile } from '../../course/file/format';
import type { InForce } from '../../course/in-force';
import { modulesOf } from '../../python/source/student-files';
import { parseStored } from '../../storage/format';
import type { Storage } from '../../storage/storage';
import type { StoredFile } from '../../storage/stored-file';
import { isChecked, recallFindings, runBatch, type CheckFile } from '../batch';
import { emptyClass, pythonFilesOf, withHandIns, withIntake, withStamp, type ClassRecord } from '../class-record';
import { importableOf } from '../export/canvas-gradebook';
import { returnFeedback } from '../export/return-feedback';
import { FileStore } from '../file-store';
import { gradingJobs } from '../grading-jobs';
import type { FolderIntake } from '../intake/class-folder';
import type { Intake } from '../intake/read-class';
import { noticesFor } from '../notices';
import { programOf, programsToGrade } from '../program';
import { stampOf } from '../stamp';
import { studentsOf, type Finding } from '../students';
import { decodeText } from '../../system/text-encoding';
import { checkingAgainOf, withAcceptanceUndone, withAccepted } from './checking-again';
import { CLASS, CLASSES_FOLDER } from './formats';
import { mergedClass } from './merge';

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
  #file: StoredFile<ClassRecord>;
  readonly #folder: string;
  readonly #store: FileStore;
  /** Those that count. */
  #findings = new Map<string, Finding>();
  /** Those of this checker and the course in force, once the teacher has asked to check again. */
  #fresh: { course: Course; findings: Map<string, Finding> } | undefined;
  #read: { file: CourseFile; course: Course } | undefined;
  #run: { cancel: AbortController; ended: Promise<void>; progress: BatchProgress } | undefined;
  #problem: string | undefined;

  constructor(
    readonly id: string,
    private readonly services: ClassServices,
    { isNew = false } = {},
  ) {
    this.#file = this.#openFile(isNew);
    this.#folder = join(services.storage.folder, CLASSES_FOLDER, id);
    this.#store = new FileStore(join(this.#folder, 'files'), services.storage.files);
  }

  get record(): ClassRecord {
    return this.#file.value;
  }

  get course(): Course {
    const file = this.record.course;
    if (this.#read?.file !== file) this.#read = { file, course: courseOf(file, `The course of ${this.title}`) };
    return this.#read.course;
  }

  get title(): string {
    return this.record.title || 'A class that cannot be read';
  }

  get view(): ClassView {
    const { assignment, rubric, strays, gradebook } = this.record;
    const students = studentsOf(this.course, this.record, this.#findings);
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
      importable: importableOf(students).length,
      notices: noticesFor(this.course, this.record, students),
      checking: this.#checking,
      again: this.#again,
    };
  }

  change(change: (record: ClassRecord) => ClassRecord): void {
    this.#file.update(change);
    this.services.changed();
  }

  async mark(key: string, marks: Marks): Promise<void> {
    this.change((record) => ({ ...record, marks: { ...record.marks, [key]: { ...record.marks[key], ...marks } } }));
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

  /** Makes new reports beside the old, and changes no score. */
  checkAgain(): void {
    const { course } = this.services.inForce();
    if (this.#fresh?.course !== course) this.#fresh = { course, findings: new Map() };
    if (!this.#run) this.#start();
    this.services.changed();
  }

  /** Lets the new reports count, or the earlier ones again. */
  async useNewChecks(use: boolean): Promise<void> {
    const again = this.#again;
    if (use && again?.kind === 'ready') {
      this.#file.set(withAccepted(this.record, this.course, this.services.inForce(), again.changes));
    } else if (!use && again?.kind === 'accepted') this.#file.update(withAcceptanceUndone);
    await this.#recallAfresh();
    this.services.changed();
  }

  /** Takes in a zip or a class folder whose files wait in `incoming`. Files go in before the record names them, and out after. */
  async take(intake: Intake | FolderIntake, incoming: FileStore, title: string): Promise<void> {
    await this.stop();
    await incoming.copyInto(this.#store);
    if (!this.record.title) {
      const file = 'info' in intake ? intake.info.course : this.services.inForce().file;
      this.#file.set({ ...emptyClass(courseOf(file), file), title });
    }
    this.change((record) => ('info' in intake ? withHandIns(record, intake, this.course) : withIntake(record, intake)));
    // This is also how a class is mended whose folder was wiped, and then its reports are gone.
    await this.#recallAfresh();
    this.#fresh = undefined;
    await this.#file.flush();
    if (this.#file.problem) return;
    const hashes = new Set(this.record.submissions.flatMap(pythonFilesOf).map(({ hash }) => hash));
    // What cannot be deleted now goes with the next zip.
    await this.#store.keepOnly(hashes).catch(() => undefined);
  }

  /** Reads back what is checked and starts on the rest, unless the teacher cancelled. It does not wait for the checks. */
  async carryOn(): Promise<void> {
    await this.#recall();
    if (!this.record.paused && !this.#run && this.#left > 0) this.#start();
    this.services.changed();
  }

  async setPaused(paused: boolean): Promise<void> {
    this.change((record) => ({ ...record, paused }));
    await (paused ? this.stop() : this.carryOn());
  }

  async stop(): Promise<void> {
    this.#run?.cancel.abort();
    await this.#run?.ended;
  }

  exportTo(out: string): Promise<void> {
    const students = studentsOf(this.course, this.record, this.#findings);
    const { storage } = this.services;
    const input = { course: this.course, record: this.record, students, storeFolder: this.#store.folder, out };
    return storage.files.attempt(() => gradingJobs.run('exportClass', input));
  }

  returnFeedback(opened: OpenedClass): Promise<number> {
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
    await storage.close(this.#file);
    await storage.files.delete(this.#folder).catch((error: unknown) => {
      // The class stays in the list, so it must go on being saved. Its record may be among what did get deleted.
      const { record } = this;
      this.#file = this.#openFile(true);
      this.#file.set(record);
      throw error;
    });
  }

  #openFile(isNew: boolean): StoredFile<ClassRecord> {
    return this.services.storage.open(join(CLASSES_FOLDER, this.id, 'class.json'), CLASS, {
      isNew,
      conflict: (theirs, base) => this.#merge(theirs, base),
    });
  }

  /** The class is open on another machine too, such as the teacher's own and the classroom's. */
  async #merge(theirText: string, baseText = ''): Promise<void> {
    const [theirs, base] = [parseStored(CLASS, theirText), parseStored(CLASS, baseText)];
    if (theirs.kind !== 'whole') throw new Error('a newer version of Lights On is using this class');
    const { stamps } = this.record;
    this.#file.set(mergedClass(base.kind === 'whole' ? base.value : CLASS.empty(), this.record, theirs.value));
    await (String(stamps) === String(this.record.stamps) ? this.#recall() : this.#recallAfresh());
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
    if (!this.record.stamps.includes(stamp)) this.#file.update((record) => withStamp(record, stamp));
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
