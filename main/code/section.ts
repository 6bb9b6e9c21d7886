import * as v from 'valibot';
import { CheckStatusSchema } from '../../shared/checks/report';
import { CodeFileSchema } from './code-file';
import type { Format } from '../storage/format';

const CodeSchema = v.object({
  /** Absent until the starter file is changed. */
  file: v.optional(CodeFileSchema),
  exercise: v.optional(v.string()),
  /** From the latest check. */
  statuses: v.optional(v.record(v.string(), CheckStatusSchema), () => ({})),
  /** Every exercise whose checks have all passed at some time. */
  done: v.optional(v.array(v.string()), () => []),
  history: v.optional(v.array(v.string()), () => []),
});
export type Code = v.InferOutput<typeof CodeSchema>;

export const CODE: Format<Code> = {
  name: 'code',
  version: 1,
  schema: CodeSchema,
  empty: () => v.parse(CodeSchema, {}),
};

const VersionSchema = v.object({
  id: v.number(),
  savedAt: v.number(),
  reason: v.string(),
  /** It was replaced or handed in, so it outlasts the versions that were kept along the way. */
  isMilestone: v.boolean(),
  file: CodeFileSchema,
});
export type CodeVersion = v.InferOutput<typeof VersionSchema>;

/** Oldest first. They have a file of their own, so that a keystroke does not write them all again. */
export const CODE_VERSIONS: Format<CodeVersion[]> = {
  name: 'code-versions',
  version: 1,
  schema: v.array(VersionSchema),
  empty: () => [],
};
