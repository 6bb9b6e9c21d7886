import { EMPTY_RECORD, type LessonRecord, RecordSchema } from '../../shared/lesson/action';
import type { Format } from '../storage/format';

export const LESSON: Format<LessonRecord> = {
  name: 'lesson',
  version: 1,
  schema: RecordSchema,
  empty: () => EMPTY_RECORD,
};
