// What students and their teacher send each other. Each message is signed by its writer, and names its class, its
// topic and its address inside the signature, so that none can be passed off as another by moving or renaming it.
import * as v from 'valibot';
import type { Names } from '../../../shared/classroom/names';
import { type ReadableFormat, unwrap, wrap } from '../../storage/format';
import { NamesSchema } from '../names';
import type { ClassInfo } from './class-info';
import { type Keys, PublicKeysSchema } from './key-schemas';
import { hashOf, isSignedBy, seal, type Signed, signed, SignedSchema, type Unseal } from './keys';
import { EVERYONE } from './layout';

/** One kind of message. Its name is small letters and hyphens, and its schema must bound what a classmate can send. */
export type Topic<T> = ReadableFormat<T>;

/** A profile in a class. The id is proved by the signature. The names are only what it claims. */
export interface Sender extends Names {
  id: string;
  sealTo: string;
}

export interface Message<T> {
  data: T;
  /** Higher in each later message of one writer, even if their clock is put back. */
  order: number;
  /** By the writer's clock, which may be wrong. */
  sentAt: number;
}
export type StudentMessage<T> = Message<T> & { from: Sender };

export const nextOrder = (last: number): number => Math.max(last + 1, Date.now());
export const studentIdOf = ({ signedBy }: Keys['public']): string => hashOf(signedBy, 16);

const moment = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8e15));
const HEAD = { class: v.string(), order: moment, sentAt: moment };
const StudentHeadSchema = v.looseObject({
  ...HEAD,
  from: v.object({ ...NamesSchema.entries, ...PublicKeysSchema.entries }),
});
const TeacherHeadSchema = v.looseObject({ ...HEAD, to: v.string() });

function signedText<T>(topic: Topic<T>, data: T, head: object, keys: Keys): string {
  return JSON.stringify(signed(JSON.stringify({ ...wrap(topic, data), ...head, sentAt: Date.now() }), keys));
}

function parsed<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

function messageIn<T>(
  topic: Topic<T>,
  info: ClassInfo,
  proof: Signed,
  signedBy: string,
  head: { class: string; order: number; sentAt: number },
): Message<T> | undefined {
  if (head.class !== info.id || !isSignedBy(proof, signedBy)) return undefined;
  const body = unwrap(topic, head);
  return body.kind === 'whole' ? { data: body.value, order: head.order, sentAt: head.sentAt } : undefined;
}

export function makeStudentMessage<T>(
  { info, keys, names }: { info: ClassInfo; keys: Keys; names: Names },
  topic: Topic<T>,
  data: T,
  order: number,
): Promise<Uint8Array> {
  const head = { class: info.id, order, from: { ...names, ...keys.public } };
  return seal(signedText(topic, data, head, keys), info.teacher.sealTo);
}

/** Nothing, unless it is whole, of this class and topic, and signed by the key that it gives. */
export async function readStudentMessage<T>(
  { info, unseal }: { info: ClassInfo; unseal: Unseal },
  topic: Topic<T>,
  bytes: Uint8Array,
): Promise<StudentMessage<T> | undefined> {
  const proof = parsed(SignedSchema, await unseal(bytes));
  const head = parsed(StudentHeadSchema, proof?.text);
  if (!proof || !head) return undefined;
  const { signedBy, ...from } = head.from;
  const message = messageIn(topic, info, proof, signedBy, head);
  return message && { ...message, from: { ...from, id: studentIdOf(head.from) } };
}

/** What is for everyone is signed and not sealed: whoever can read the folder can join the class. */
export async function makeTeacherMessage<T>(
  { info, keys }: { info: ClassInfo; keys: Keys },
  topic: Topic<T>,
  data: T,
  order: number,
  to: Pick<Sender, 'id' | 'sealTo'> | undefined,
): Promise<Uint8Array> {
  const text = signedText(topic, data, { class: info.id, order, to: to?.id ?? EVERYONE }, keys);
  return to ? seal(text, to.sealTo) : Buffer.from(text);
}

export async function readTeacherMessage<T>(
  { info, unseal }: { info: ClassInfo; unseal: Unseal },
  topic: Topic<T>,
  bytes: Uint8Array,
  address: string,
): Promise<Message<T> | undefined> {
  const proof = parsed(SignedSchema, address === EVERYONE ? Buffer.from(bytes).toString() : await unseal(bytes));
  const head = parsed(TeacherHeadSchema, proof?.text);
  return proof && head?.to === address ? messageIn(topic, info, proof, info.teacher.signedBy, head) : undefined;
}
