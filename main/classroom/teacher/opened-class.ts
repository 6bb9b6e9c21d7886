import { join } from 'node:path';
import { InputError, messageOf } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { readClassFile, stateOfFolder } from '../folder/class-file';
import type { ClassInfo } from '../folder/class-info';
import { type Disk, DiskError } from '../folder/disk';
import { Exchange, type Listener } from '../folder/exchange';
import { Inbox } from '../folder/inbox';
import type { Keys } from '../folder/key-schemas';
import { hashOf, type Unseal, unsealerOf } from '../folder/keys';
import { EVERYONE, FROM_STUDENTS, FROM_TEACHER, HAND_INS, isHandInName, TEACHER } from '../folder/layout';
import {
  makeTeacherMessage,
  type Message,
  readStudentMessage,
  readTeacherMessage,
  type Sender,
  type StudentMessage,
  type Topic,
} from '../folder/messages';
import { HAND_IN } from '../topics';
import { unlockKeys } from './passphrase';

export interface HandIn {
  receipt: string;
  from: Sender;
  number: number;
  order: number;
  sentAt: number;
}

/** A class as its teacher has it. The keys are only ever in memory. Messages move in the rounds of its `exchange`. */
export class OpenedClass {
  readonly exchange: Exchange;
  readonly unseal: Unseal;

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
    readonly info: ClassInfo,
    readonly keys: Keys,
  ) {
    this.unseal = unsealerOf(keys);
    this.exchange = new Exchange(disk, folder, info.id, { out: FROM_TEACHER, in: FROM_STUDENTS });
  }

  /** The same class with an exchange of its own, for a single round whose outcome matters. */
  copy(): OpenedClass {
    return new OpenedClass(this.disk, this.folder, this.info, this.keys);
  }

  /** To everyone, signed, or to one student, signed and sealed. It takes the place of the last of its topic to them. */
  post<T>(topic: Topic<T>, data: T, to?: Pick<Sender, 'id' | 'sealTo'>): void {
    this.exchange.post(topic.name, to?.id ?? EVERYONE, (order) => makeTeacherMessage(this, topic, data, order, to));
  }

  /** Hears each student's latest message of a topic, or `only` one's. Gives the function that stops it. */
  follow<T>(topic: Topic<T>, listener: Listener<StudentMessage<T>>, only?: string): () => void {
    const open = async (bytes: Uint8Array, address: string): Promise<StudentMessage<T> | undefined> => {
      const message = await readStudentMessage(this, topic, bytes);
      return message?.from.id === address ? message : undefined;
    };
    const isWanted = (address: string): boolean => address === (only ?? address);
    return this.exchange.follow({ topic: topic.name, isWanted, open, tidies: true }, listener);
  }

  /** Puts data in the folder that only the teacher can read, on any machine. */
  keep<T>(topic: Topic<T>, data: T): void {
    this.post(topic, data, { id: TEACHER, sealTo: this.info.teacher.sealTo });
  }

  followKept<T>(topic: Topic<T>, listener: Listener<Message<T>>): () => void {
    return this.exchange.follow(
      {
        topic: topic.name,
        box: FROM_TEACHER,
        isWanted: (address) => address === TEACHER,
        open: (bytes, address) => readTeacherMessage(this, topic, bytes, address),
      },
      listener,
    );
  }

  /** Hears of every hand-in, in no order. One that is in the folder twice is heard twice. */
  followHandIns(listener: (handIn: HandIn) => void): () => void {
    const inbox = this.#handIns(async (handIn) => handIn);
    const stop = this.exchange.everyRound(async () => (await inbox.poll()).forEach(listener));
    this.exchange.hurry();
    return stop;
  }

  /** Reads every hand-in once, through `take`, so that the files are never all in memory. */
  async readHandIns<T>(
    take: (handIn: HandIn, file: Uint8Array) => Promise<T>,
  ): Promise<{ taken: T[]; unreadable: string[] }> {
    const refuse = (why: string): never => {
      throw new InputError(`${this.folder} cannot be read, because ${why}.`);
    };
    const names = await this.disk.list(join(this.folder, HAND_INS)).catch((error) => refuse(messageOf(error)));
    if (names.filter(isHandInName).length > LIMITS.classFiles) {
      refuse(`it is past the limit of ${LIMITS.classFiles.toLocaleString('en')} files for a class`);
    }
    const inbox = this.#handIns(take);
    // The second poll is for what was still arriving.
    await inbox
      .poll()
      .then(() => inbox.poll())
      .catch((error: unknown) => (error instanceof DiskError ? refuse(error.message) : Promise.reject(error)));
    // A folder that left meanwhile would pass for one with fewer hand-ins.
    const state = await stateOfFolder(this.disk, this.folder, this.info.id);
    if (state.kind !== 'present') refuse(state.why);
    return { taken: inbox.items, unreadable: inbox.unreadable };
  }

  #handIns<T>(take: (handIn: HandIn, file: Uint8Array) => Promise<T>): Inbox<T> {
    return new Inbox(this.disk, join(this.folder, HAND_INS), isHandInName, async (bytes) => {
      const message = await readStudentMessage(this, HAND_IN, bytes);
      if (!message) return undefined;
      const { data, ...head } = message;
      return take({ ...head, number: data.number, receipt: hashOf(bytes) }, Buffer.from(data.file, 'base64'));
    });
  }
}

export async function openClass(disk: Disk, folder: string, passphrase: string): Promise<OpenedClass> {
  const file = await readClassFile(disk, folder);
  return new OpenedClass(disk, folder, file.info, await unlockKeys(file, passphrase));
}
