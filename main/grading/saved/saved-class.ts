import { join } from 'node:path';
import type { Course } from '../../../shared/course/course';
import { scoredChecks } from '../../../shared/grading/rubric';
import type { BatchProgress } from '../../../shared/grading/progress';
import type { Marks, StudentWork } from '../../../shared/grading/student';
import type { Checking, ClassView } from '../../../shared/grading/view';
import { messageOf } from '../../../shared/input-error';
import { parseStored } from '../../storage/format';
import type { Storage } from '../../storage/storage';
import type { StoredFile } from '../../storage/stored-file';
import { isChecked, recallFindings, runBatch, type CheckFile } from '../batch';
import { emptyClass, fileToGrade, hashesToGrade, pythonFilesOf, withIntake, type ClassRecord } from '../class-record';
import { importableOf } from '../export/canvas-gradebook';
import { FileStore } from '../file-store';
import { gradingJobs } from '../grading-jobs';
import type { Intake } from '../intake/read-class';
import { noticesFor } from '../notices';
import { studentsOf, type Finding } from '../students';
import { decodeText } from '../../system/text-encoding';
import { CLASS, CLASSES_FOLDER } from './formats';
import { mergedClass } from './merge';

export interface ClassServices {
  course: Course;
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
  readonly #findings = new Map<string, Finding>();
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

  get title(): string {
    return this.record.title || 'A class that cannot be read';
  }

  get view(): ClassView {
    const { assignment, rubric, strays, gradebook } = this.record;
    const students = studentsOf(this.services.course, this.record, this.#findings);
    return {
      id: this.id,
      title: this.title,
      assignment,
      rubric,
      checks: scoredChecks(this.services.course, rubric),
      strays,
      students,
      gradebook: gradebook && {
        students: gradebook.students.length,
        headings: gradebook.columns.map(({ heading }) => heading),
      },
      importable: importableOf(students).length,
      notices: noticesFor(this.services.course, this.record, students),
      checking: this.#checking,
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
    const file = submission && fileToGrade(submission, this.record.marks[key]);
    if (!file) return {};
    return {
      source: (await decodeText(await this.#store.read(file.hash))).text,
      report: await this.#store.readReport(file.hash),
    };
  }

  /** Takes in a zip whose files wait in `incoming`. Files go in before the record names them, and out after. */
  async take(intake: Intake, incoming: FileStore): Promise<void> {
    await this.stop();
    await incoming.copyInto(this.#store);
    // This is also how a class is mended whose folder was wiped, and then its reports are gone.
    for (const hash of this.#findings.keys()) if (!(await this.#store.readReport(hash))) this.#findings.delete(hash);
    this.change((record) => withIntake(record.title ? record : emptyClass(this.services.course), intake));
    await this.#file.flush();
    if (this.#file.problem) return;
    const hashes = new Set(this.record.submissions.flatMap(pythonFilesOf).map(({ hash }) => hash));
    // What cannot be deleted now goes with the next zip.
    await this.#store.keepOnly(hashes).catch(() => undefined);
    for (const hash of this.#findings.keys()) if (!hashes.has(hash)) this.#findings.delete(hash);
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
    const students = studentsOf(this.services.course, this.record, this.#findings);
    const { course, storage } = this.services;
    const input = { course, record: this.record, students, storeFolder: this.#store.folder, out };
    return storage.files.attempt(() => gradingJobs.run('exportClass', input));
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
    this.#file.set(mergedClass(base.kind === 'whole' ? base.value : CLASS.empty(), this.record, theirs.value));
    await this.#recall();
    this.services.changed();
  }

  #recall(): Promise<void> {
    return recallFindings(hashesToGrade(this.record), { store: this.#store, findings: this.#findings });
  }

  #start(): void {
    const cancel = new AbortController();
    const total = hashesToGrade(this.record).length;
    const run = { cancel, ended: Promise.resolve(), progress: { done: total - this.#left, total } };
    const onProgress = (progress: BatchProgress): void => {
      run.progress = progress;
      this.services.changed();
    };
    const checkAll = async (): Promise<void> => {
      const batch = { store: this.#store, findings: this.#findings, ...this.services };
      // The teacher may pick another of a student's files meanwhile.
      do await runBatch(hashesToGrade(this.record), { ...batch, signal: cancel.signal, onProgress });
      while (hashesToGrade(this.record).some((hash) => !this.#findings.has(hash)));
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
    return hashesToGrade(this.record).filter((hash) => !isChecked(this.#findings.get(hash))).length;
  }

  get #checking(): Checking {
    if (this.#run) return { kind: 'running', progress: this.#run.progress };
    return this.#left > 0 ? { kind: 'stopped', left: this.#left, problem: this.#problem } : { kind: 'done' };
  }
}
