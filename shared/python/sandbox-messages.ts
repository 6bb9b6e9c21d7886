import * as v from 'valibot';

/** What the main process tells the sandbox's page. Requests and replies are JSON text that only Python reads. */
export type SandboxCommand =
  /** Replaces the interpreter with a fresh one. */
  | { kind: 'start' }
  | { kind: 'call'; request: string }
  | { kind: 'answer'; answer: string }
  | { kind: 'interrupt' }
  | { kind: 'end' };

/** Something that a running program did: printed text, or JSON for a board shown and for any other event. */
const HappeningSchema = v.object({ kind: v.picklist(['write', 'show', 'event']), text: v.string() });
export type Happening = v.InferOutput<typeof HappeningSchema>;

/** What the sandbox says back. Students' code runs there, so it is checked like any other input. */
export const SandboxMessageSchema = v.variant('kind', [
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('reply'), reply: v.string() }),
  v.object({ kind: v.literal('happenings'), happenings: v.array(HappeningSchema) }),
  /** The interpreter is past use. */
  v.object({
    kind: v.literal('died'),
    cause: v.picklist(['stack', 'memory', 'work', 'crash', 'killed']),
    detail: v.string(),
  }),
]);
export type SandboxMessage = v.InferOutput<typeof SandboxMessageSchema>;
