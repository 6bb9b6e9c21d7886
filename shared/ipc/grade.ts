import * as v from 'valibot';
import type { FolderLook } from '../grading/class-folders';
import type { Comparison } from '../grading/likeness';
import { ANSWERS } from '../grading/proposal';
import { RubricSchema } from '../grading/rubric';
import { type AttemptView, MarksSchema, type StudentWork } from '../grading/student';
import type { ExportResult, GradeView } from '../grading/view';
import { channel } from './channel';

const TitleSchema = v.pipe(v.string(), v.trim(), v.nonEmpty());

/** A change names its class, so that one made just as another class opens cannot land in the wrong one. */
export const inClass = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries & { classId: v.StringSchema<undefined> }, undefined> =>
  v.object({ ...entries, classId: v.string() });

export const gradeChannels = {
  'grade:chooseSubmissions': channel(v.object({ kind: v.picklist(['zip', 'folder']) })).replies(),
  /** Grades the class folder that the teacher has open. */
  'grade:takeOpenedClass': channel(v.undefined()).replies(),
  'grade:cancel': channel(v.undefined()).replies(),
  'grade:hideNames': channel(v.object({ hidden: v.boolean() })).replies(),

  'grade:open': channel(inClass({})).replies(),
  'grade:delete': channel(inClass({})).replies(),
  'grade:resume': channel(inClass({})).replies(),
  'grade:checkAgain': channel(inClass({})).replies(),
  /** Proposes the scores that checking again gave. */
  'grade:proposeNewChecks': channel(inClass({})).replies(),
  'grade:answer': channel(inClass({ id: v.number(), answer: v.picklist(ANSWERS) })).replies(),
  /** Settles the proposal's conflict at this index. */
  'grade:choose': channel(inClass({ id: v.number(), at: v.number(), side: v.picklist(['ours', 'theirs']) })).replies(),
  'grade:proposeOverwritten': channel(inClass({})).replies(),
  'grade:attempts': channel(inClass({ key: v.string() })).replies<AttemptView[]>(),
  /** Proposes to grade the attempt with this id. */
  'grade:chooseAttempt': channel(inClass({ key: v.string(), id: v.string() })).replies(),
  /** Proposes that a submission is nobody's, or that it is a student's after all. */
  'grade:setAside': channel(inClass({ key: v.string(), isSetAside: v.boolean() })).replies(),
  'grade:step': channel(inClass({ direction: v.picklist(['undo', 'redo']) })).replies(),
  'grade:work': channel(inClass({ key: v.string() })).replies<StudentWork>(),
  /** Of a student's file and one that it is `similarTo`. */
  'grade:comparison': channel(inClass({ key: v.string(), otherKey: v.string() })).replies<Comparison>(),
  /** Only the marks named are changed, and `undefined` takes one away. */
  'grade:mark': channel(inClass({ key: v.string(), marks: MarksSchema })).replies(),
  'grade:set': channel(
    inClass({
      title: v.exactOptional(TitleSchema),
      assignment: v.exactOptional(TitleSchema),
    }),
  ).replies(),
  /** What is left out stays as it is. */
  'grade:rubric': channel(inClass(v.partial(RubricSchema).entries)).replies(),
  'grade:chooseGradebook': channel(inClass({})).replies(),
  'grade:removeGradebook': channel(inClass({})).replies(),
  'grade:useDefaultRubric': channel(inClass({})).replies(),
  'grade:openRubric': channel(inClass({})).replies(),
  'grade:saveRubric': channel(inClass({})).replies(),
  'grade:lookAtFolders': channel(inClass({})).replies<FolderLook[]>(),
  /** To one of those folders. Gives the number of students, or nothing if the passphrase was not given. */
  'grade:returnFeedback': channel(inClass({ folder: v.string() })).replies<number | undefined>(),
  /** Asks for a folder, unless `replace` answers a `would-replace`. */
  'grade:export': channel(inClass({ replace: v.boolean() })).replies<ExportResult>(),
};

export interface GradeViews {
  'grade:screen': GradeView;
}
