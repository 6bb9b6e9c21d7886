import * as v from 'valibot';
import { DEFAULT_COURSE } from '../../course/default-course';
import { DEFAULT_FILE } from '../../course/file/format';
import type { Format } from '../../storage/format';
import { ClassRecordSchema, emptyClass } from '../class-record';
import { FIRST_STAMP } from '../stamp';
import { StepsSchema } from './steps';

/** Within the data folder. Each class has a folder in it, so deleting one leaves nothing of its students. */
export { CLASSES_FOLDER } from './classes-folder';

const StoredClassSchema = v.object({
  ...ClassRecordSchema.entries,
  steps: v.optional(StepsSchema),
  /** For each of the last runs of the app that changed the class, how many of its changes this file holds. */
  writers: v.optional(v.record(v.string(), v.number())),
});
export type StoredClass = v.InferOutput<typeof StoredClassSchema>;

export const CLASS: Format<StoredClass> = {
  name: 'class',
  version: 2,
  schema: StoredClassSchema,
  migrations: { 1: (record) => ({ ...(record as object), course: DEFAULT_FILE, stamps: [FIRST_STAMP] }) },
  empty: () => emptyClass(DEFAULT_COURSE),
};

const GradingSettingsSchema = v.object({ openId: v.optional(v.string()), hideNames: v.boolean() });
export type GradingSettings = v.InferOutput<typeof GradingSettingsSchema>;

export const GRADING: Format<GradingSettings> = {
  name: 'grading',
  version: 1,
  schema: GradingSettingsSchema,
  empty: () => ({ hideNames: false }),
};
