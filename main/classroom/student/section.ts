import * as v from 'valibot';
import { FeedbackSchema } from '../../../shared/classroom/feedback';
import type { Format } from '../../storage/format';
import { ClassInfoSchema } from '../folder/class-info';
import { KeysSchema } from '../folder/key-schemas';
import { NamesSchema } from '../names';

const KeptHandInSchema = v.object({
  /** A hash of `sealed`. */
  receipt: v.string(),
  number: v.number(),
  order: v.number(),
  madeAt: v.number(),
  names: NamesSchema,
  /** A hash of the work, to tell whether it has changed since. Only the teacher can open `sealed`. */
  fileHash: v.optional(v.string()),
  /** The very file that goes in the folder, in base64, so that it can be sent again. */
  sealed: v.string(),
  /** Whether it has been read back from the folder. Only then is its receipt shown. */
  isDelivered: v.boolean(),
});
export type KeptHandIn = v.InferOutput<typeof KeptHandInSchema>;

const MembershipSchema = v.object({
  /** As it was at joining. A folder that comes to hold anything else is not used. */
  info: ClassInfoSchema,
  /** Where it was last opened. */
  folder: v.string(),
  names: NamesSchema,
  /** Made at joining, for this class alone. */
  keys: KeysSchema,
  handIns: v.array(KeptHandInSchema),
  /** The latest, kept here so that it can be read when the folder is away. */
  feedback: v.optional(v.object({ order: v.number(), grades: v.array(FeedbackSchema), isRead: v.boolean() })),
});
export type Membership = v.InferOutput<typeof MembershipSchema>;

const MembershipsSchema = v.object({
  /** The id of the class that the student is in now. */
  current: v.optional(v.string()),
  /** A class that is left stays here, so that coming back to it is not a second claim to the same name. */
  classes: v.array(MembershipSchema),
});
export type Memberships = v.InferOutput<typeof MembershipsSchema>;

export const MEMBERSHIPS: Format<Memberships> = {
  name: 'memberships',
  version: 1,
  schema: MembershipsSchema,
  empty: () => ({ classes: [] }),
};
