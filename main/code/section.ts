import * as v from 'valibot';
import { CheckStatusSchema } from '../../shared/checks/report';
import { CodeFileSchema } from './code-file';
import type { Format } from '../storage/format';

/** One Python file, and how far it has got. */
const WorkSchema = v.object({
  /** The starter files whose courses it is the work for: see starters.ts. */
  starters: v.optional(v.array(v.string()), () => ['']),
  /** Absent until the starter file is changed. */
  file: v.optional(CodeFileSchema),
  exercise: v.optional(v.string()),
  /** From the latest check. */
  statuses: v.optional(v.record(v.string(), CheckStatusSchema), () => ({})),
  /** Every exercise whose checks have all passed at some time. */
  done: v.optional(v.array(v.string()), () => []),
});

const CodeSchema = v.object({
  ...WorkSchema.entries,
  /** Work for other courses, which comes back with them. */
  setAside: v.optional(v.array(WorkSchema), () => []),
  history: v.optional(v.array(v.string()), () => []),
});
export type Code = v.InferOutput<typeof CodeSchema>;

export const CODE: Format<Code> = {
  name: 'code',
  version: 2,
  schema: CodeSchema,
  empty: () => v.parse(CodeSchema, {}),
  migrations: { 1: (data) => data },
};

const VersionSchema = v.object({
  id: v.number(),
  savedAt: v.number(),
  reason: v.string(),
  /** It was replaced or handed in, so it outlasts the versions that were kept along the way. */
  isMilestone: v.boolean(),
  file: CodeFileSchema,
  /** The exercises that it was the last to pass. */
  passed: v.optional(v.array(v.string())),
});
export type CodeVersion = v.InferOutput<typeof VersionSchema>;

/** Oldest first. They have a file of their own, so that a keystroke does not write them all again. */
export const CODE_VERSIONS: Format<CodeVersion[]> = {
  name: 'code-versions',
  version: 2,
  schema: v.array(VersionSchema),
  empty: () => [],
  migrations: { 1: (data) => data },
};
