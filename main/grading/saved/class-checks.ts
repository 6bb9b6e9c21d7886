import type { Course } from '../../../shared/course/course';
import type { BatchProgress } from '../../../shared/grading/progress';
import type { Checking, CheckingAgain } from '../../../shared/grading/view';
import { messageOf } from '../../../shared/input-error';
import type { InForce } from '../../course/in-force';
import type { Storage } from '../../storage/storage';
import { type CheckFile, isChecked, recallFindings, runBatch } from '../batch';
import { type ClassRecord, withStamp } from '../class-record';
import type { FileStore } from '../file-store';
import { programsToGrade } from '../program';
import { stampOf } from '../stamp';
import type { Finding, Findings } from '../students';
import { checkingAgainOf, withNewChecks } from './checking-again';
import { isSame } from './patch';
import type { Proposed } from './proposal';

export interface ClassServices {
  /** New classes are graded by this, and older ones are offered it. */
  inForce(): Pick<InForce, 'course' | 'file'>;
  storage: Storage;
  checkFile: CheckFile;
  /** Something that the screen draws is different. */
  changed(): void;
}

/** The class whose files are checked, as it is at each moment. */
interface Owner {
  readonly record: ClassRecord;
  readonly course: Course;
  setWithoutStep(record: ClassRecord): void;
}

/** The checking of a saved class's files, and what it has found. */
export class ClassChecks {
  /** Those that count. */
  #findings = new Map<string, Finding>();
  /** Those of this checker and the course in force, once the teacher has asked to check again. */
  #fresh: { course: Course; findings: Map<string, Finding> } | undefined;
  #run: { cancel: AbortController; ended: Promise<void>; progress: BatchProgress } | undefined;
  #problem: string | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly store: FileStore,
    private readonly services: ClassServices,
  ) {}

  get findings(): Findings {
    return this.#findings;
  }

  /** While files are being checked, a promise of the end of that. */
  get running(): Promise<void> | undefined {
    return this.#run?.ended;
  }

  /** Once checking again is done, the change that lets its reports count. */
  get newChecks(): Proposed | undefined {
    const [inForce, fresh] = [this.services.inForce(), this.#fresh];
    if (this.again?.kind !== 'ready' || !fresh) return undefined;
    return {
      what: 'Check again',
      notes: ['Scores that you typed, and your comments, are kept.'],
      action: 'Use the new scores',
      change: (record) =>
        withNewChecks({ course: this.owner.course, record, findings: this.#findings }, inForce, fresh.findings),
    };
  }

  /** Reads back what is checked and starts on the rest, unless the teacher cancelled. It does not wait for the checks. */
  async carryOn(): Promise<void> {
    await this.#recall();
    if (!this.owner.record.paused && !this.#run && this.#left > 0) this.#start();
    this.services.changed();
  }

  async stop(): Promise<void> {
    this.#run?.cancel.abort();
    await this.#run?.ended;
  }

  /** Forgets every finding whose report is no longer in the store, so that its file is checked again. */
  async reread(): Promise<void> {
    await this.stop();
    await this.#recallAfresh();
    this.#fresh = undefined;
  }

  /** Makes new reports beside the old, and changes no score. */
  checkAgain(): void {
    const { course } = this.services.inForce();
    if (this.#fresh?.course !== course) this.#fresh = { course, findings: new Map() };
    if (!this.#run) this.#start();
    this.services.changed();
  }

  /** Whether the same reports count in this record as in the class's own. */
  isCheckedAlike({ stamps, course }: ClassRecord): boolean {
    return isSame(stamps, this.owner.record.stamps) && isSame(course, this.owner.record.course);
  }

  /** What is known of the files of the class as it would be. */
  async findingsOf(record: ClassRecord): Promise<Findings> {
    const findings = new Map(this.isCheckedAlike(record) ? this.#findings : []);
    await recallFindings(programsToGrade(record), record.stamps, { store: this.store, findings });
    return findings;
  }

  /** Brings the findings up to a record that has been replaced whole. */
  async recallSince(before: ClassRecord): Promise<void> {
    if (this.isCheckedAlike(before)) await this.#recall();
    else await this.stop().then(() => this.#recallAfresh());
    this.services.changed();
  }

  #recall(findings = this.#findings): Promise<void> {
    return recallFindings(programsToGrade(this.owner.record), this.owner.record.stamps, {
      store: this.store,
      findings,
    });
  }

  /** For when other reports than before may be the ones that count. */
  async #recallAfresh(): Promise<void> {
    const findings = new Map<string, Finding>();
    await this.#recall(findings);
    this.#findings = findings;
  }

  #start(): void {
    const { course } = this.owner;
    const stamp = stampOf(course);
    if (!this.owner.record.stamps.includes(stamp)) this.owner.setWithoutStep(withStamp(this.owner.record, stamp));
    const cancel = new AbortController();
    const total = programsToGrade(this.owner.record).length;
    const run = { cancel, ended: Promise.resolve(), progress: { done: total - this.#left, total } };
    const onProgress = (progress: BatchProgress): void => {
      run.progress = progress;
      this.services.changed();
    };
    const checkAll = async (): Promise<void> => {
      const batch = {
        store: this.store,
        course,
        checkFile: this.services.checkFile,
        signal: cancel.signal,
        onProgress,
      };
      // The teacher may pick another of a student's files meanwhile.
      do await runBatch(programsToGrade(this.owner.record), { ...batch, findings: this.#findings });
      while (programsToGrade(this.owner.record).some(({ key }) => !this.#findings.has(key)));
      if (!this.#fresh) return;
      const again = { ...batch, ...this.#fresh };
      await recallFindings(programsToGrade(this.owner.record), [stampOf(again.course)], again);
      await runBatch(programsToGrade(this.owner.record), again);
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
    return programsToGrade(this.owner.record).filter(({ key }) => !isChecked(this.#findings.get(key))).length;
  }

  get again(): CheckingAgain | undefined {
    const { course } = this.services.inForce();
    const fresh = this.#fresh?.course === course ? this.#fresh.findings : new Map<string, Finding>();
    return checkingAgainOf(this.owner.course, course, this.owner.record, this.#findings, fresh);
  }

  get checking(): Checking {
    if (this.#run) return { kind: 'running', progress: this.#run.progress };
    return this.#left > 0 ? { kind: 'stopped', left: this.#left, problem: this.#problem } : { kind: 'done' };
  }
}
