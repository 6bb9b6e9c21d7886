// Try a fix: a copy of a student's file is edited and checked, and its score is given less a deduction.
import type { Report } from '../../../shared/checks/report';
import { scoredByHand, scoredChecks } from '../../../shared/grading/rubric';
import { scoreSteps } from '../../../shared/grading/score-steps';
import { InputError } from '../../../shared/input-error';
import type { FixRequest, FixTexts, TriedFix } from '../../../shared/ipc/marking';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import { bytesOf, editorText, withText } from '../../code/code-file';
import { decodeText } from '../../system/text-encoding';
import { type CheckFile, runBatch } from '../batch';
import { type ClassRecord, withStamp } from '../class-record';
import { withFile } from '../program';
import type { SavedClass } from '../saved/saved-class';
import { stampOf } from '../stamp';
import { type Finding, findingOf } from '../students';
import { withMarks } from './edit-marks';
import { changeLines, linesOf, withSameChange } from './file-text';
import { programIn, studentIn } from './student-in';

interface Checking {
  checkFile: CheckFile;
  signal?: AbortSignal;
}

interface CheckedCopy {
  report: Report;
  findings: Map<string, Finding>;
  change(record: ClassRecord): ClassRecord;
}

/** The copy and its report are stored like any other, so the same text is checked only once. */
async function checkedCopy(saved: SavedClass, request: FixRequest, checking: Checking): Promise<CheckedCopy> {
  const { key, from, text, deduction } = request;
  const { store, course } = saved;
  const own = programIn(saved.record, key);
  if (own?.hash !== from) {
    throw new InputError('Another file of this student’s is now graded. Close this, and try the fix on that one.');
  }
  const original = await decodeText(await store.read(from));
  if (editorText(original) === text) throw new InputError('The copy is the same as the student’s file. Edit it first.');
  const bytes = bytesOf(withText(original, text));
  if (bytes.length > LIMITS.pythonFileBytes) {
    throw new InputError(`The copy is larger than the limit of ${megabytes(LIMITS.pythonFileBytes)}.`);
  }

  const program = withFile(own, await store.keep(bytes));
  const stamp = stampOf(course);
  const { stamps } = withStamp(saved.record, stamp);
  const findings = new Map<string, Finding>();
  let found = await store.readReport(program, stamps);
  if (!found) {
    await runBatch([program], { ...checking, store, course, findings });
    found = await store.readReport(program, stamps);
  }
  const finding = found ? findingOf(found.report, found.stamp) : findings.get(program.key);
  if (!found || (finding?.kind !== 'verdicts' && finding?.kind !== 'all-missing')) {
    throw new InputError(`The checks give the copy no score. ${finding && 'reason' in finding ? finding.reason : ''}`);
  }
  const fix = { hash: program.hash, from, deduction };
  return {
    report: found.report,
    findings: findings.set(program.key, finding),
    // A typed score would go on hiding the one that has just been awarded.
    change: (record) => withMarks(withStamp(record, stamp), [key], (marks) => ({ ...marks, fix, score: undefined })),
  };
}

export async function tryFix(saved: SavedClass, request: FixRequest, checking: Checking): Promise<TriedFix> {
  const { report, findings, change } = await checkedCopy(saved, request, checking);
  const { course, record, findings: known } = saved.scoring;
  const student = studentIn(
    { course, record: change(record), findings: new Map([...known, ...findings]) },
    request.key,
  );
  if (student.assessment.kind !== 'checked') throw new InputError('The student’s own file has to be checked first.');
  const scoring = { checks: scoredChecks(course, record.rubric), handMarked: scoredByHand(course, record.rubric) };
  return { report, steps: scoreSteps(scoring, student) };
}

export async function awardFix(saved: SavedClass, request: FixRequest, checking: Checking): Promise<void> {
  const { change } = await checkedCopy(saved, request, checking);
  saved.change(`Fix, less ${request.deduction}`, change);
  await saved.carryOn();
}

export async function fixTextsOf({ record, store }: SavedClass, key: string): Promise<FixTexts | undefined> {
  const [fix, program] = [record.marks[key]?.fix, programIn(record, key)];
  if (!fix || !program) return undefined;
  const [before, after, now] = await Promise.all(
    [fix.from, fix.hash, program.hash].map((hash) => linesOf(hash, store)),
  );
  return { change: changeLines(before, after), source: withSameChange(before, after, now) };
}
