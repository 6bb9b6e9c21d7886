import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { megabytes } from '../../../shared/text/megabytes';
import type { StoredFile } from '../../storage/stored-file';
import { stateOfFolder } from '../folder/class-file';
import { type Disk, DiskError } from '../folder/disk';
import { AUDIT_MS, Exchange, type Listener } from '../folder/exchange';
import { hashOf, unsealerOf } from '../folder/keys';
import {
  EVERYONE,
  FROM_STUDENTS,
  FROM_TEACHER,
  HAND_INS,
  handInName,
  isHandInName,
  LARGEST_FILE,
} from '../folder/layout';
import {
  makeStudentMessage,
  type Message,
  nextOrder,
  readTeacherMessage,
  studentIdOf,
  type Topic,
} from '../folder/messages';
import { HAND_IN, JOINED } from '../topics';
import { membershipIn } from './join';
import type { KeptHandIn, Membership, Memberships } from './section';

/** A student in one class. Nothing reaches the folder but in a round of its `exchange`. */
export class Member {
  readonly id: string;
  readonly exchange: Exchange;
  readonly #inTurn = pLimit(1);
  #membership: Membership;
  #auditedAt = -Infinity;

  constructor(
    disk: Disk,
    private readonly file: StoredFile<Memberships>,
    classId: string,
    private readonly auditMs = AUDIT_MS,
  ) {
    const membership = membershipIn(file.value, classId);
    if (!membership) throw new Error('This profile has not joined that class.');
    this.#membership = membership;
    this.id = studentIdOf(membership.keys.public);
    this.exchange = new Exchange(disk, membership.folder, classId, { out: FROM_STUDENTS, in: FROM_TEACHER }, auditMs);
    this.exchange.everyRound(() => this.#deliver());
    this.post(JOINED, {});
  }

  get membership(): Membership {
    return (this.#membership = membershipIn(this.file.value, this.#membership.info.id) ?? this.#membership);
  }

  /** Changes what the profile keeps of this class. */
  update(change: (membership: Membership) => Membership): void {
    const before = this.membership;
    this.file.update((all) => ({ ...all, classes: all.classes.map((one) => (one === before ? change(one) : one)) }));
    this.exchange.emit('change');
  }

  /** Sealed to the teacher. It takes the place of this student's last message of the topic, and waits out an outage. */
  post<T>(topic: Topic<T>, data: T): void {
    this.postAsSent(topic, () => data);
  }

  /** The same, for data that goes out of date while it waits. */
  postAsSent<T>(topic: Topic<T>, data: () => T): void {
    this.exchange.post(topic.name, this.id, (order) => makeStudentMessage(this.membership, topic, data(), order));
  }

  /** Hears the teacher's latest message of a topic, to everyone or to this student. Gives the function that stops it. */
  follow<T>(topic: Topic<T>, listener: Listener<Message<T>>): () => void {
    const reader = { info: this.membership.info, unseal: unsealerOf(this.membership.keys) };
    return this.exchange.follow(
      {
        topic: topic.name,
        isWanted: (address) => address === EVERYONE || address === this.id,
        open: (bytes, address) => readTeacherMessage(reader, topic, bytes, address),
      },
      listener,
    );
  }

  /** Seals the work and keeps it in the profile. A round delivers it. Gives its receipt, which is not yet to be shown. */
  handIn(bytes: Uint8Array): Promise<string> {
    return this.#inTurn(async () => {
      if (bytes.length > LIMITS.pythonFileBytes) {
        throw new InputError(`The file is larger than the limit of ${megabytes(LIMITS.pythonFileBytes)}.`);
      }
      const { handIns, names } = this.membership;
      const number = handIns.length + 1;
      const order = nextOrder(handIns.at(-1)?.order ?? 0);
      const data = { number, file: Buffer.from(bytes).toString('base64') };
      const sealed = Buffer.from(await makeStudentMessage(this.membership, HAND_IN, data, order));
      const receipt = hashOf(sealed);
      const kept = {
        receipt,
        number,
        order,
        madeAt: Date.now(),
        names,
        fileHash: hashOf(bytes),
        sealed: sealed.toString('base64'),
        isDelivered: false,
      };
      this.update((now) => ({ ...now, handIns: [...now.handIns, kept] }));
      // A kill must not leave a hand-in in the folder whose keys and number the profile has forgotten.
      await this.file.flush();
      this.exchange.hurry();
      return receipt;
    });
  }

  async #deliver(): Promise<void> {
    const isAudit = performance.now() - this.#auditedAt >= this.auditMs;
    const due = this.membership.handIns.filter(({ isDelivered }) => isAudit || !isDelivered);
    if (due.length === 0) return;
    const { disk, folder } = this.exchange;
    const box = join(folder, HAND_INS);
    const names = (await disk.list(box)).filter(isHandInName);
    // The latest counts, so it goes first, in case the stick is pulled.
    for (const handIn of due.reverse()) {
      const copies = names.filter((name) => name.startsWith(handIn.receipt));
      const readings = await Promise.all(copies.map((name) => this.#holds(join(box, name), handIn)));
      if (!readings.includes(true)) await this.#write(join(box, handInName(handIn.receipt)), handIn);
      if (!handIn.isDelivered) await this.#acknowledge(handIn);
    }
    if (isAudit) this.#auditedAt = performance.now();
  }

  async #write(path: string, handIn: KeptHandIn): Promise<void> {
    const { disk } = this.exchange;
    await disk.add(path, Buffer.from(handIn.sealed, 'base64'), true);
    if (await this.#holds(path, handIn)) return;
    await disk.remove(path);
    throw new DiskError('what was written there could not be read back');
  }

  async #holds(path: string, { receipt }: KeptHandIn): Promise<boolean> {
    const bytes = await this.exchange.disk.read(path, LARGEST_FILE).catch(() => undefined);
    return bytes !== undefined && hashOf(bytes) === receipt;
  }

  async #acknowledge({ receipt }: KeptHandIn): Promise<void> {
    // A disk that left during the round may have left an empty folder in its place, which would take the file.
    const state = await stateOfFolder(this.exchange.disk, this.exchange.folder, this.membership.info.id);
    if (state.kind !== 'present') throw new DiskError(state.why);
    this.update((now) => ({
      ...now,
      handIns: now.handIns.map((one) => (one.receipt === receipt ? { ...one, isDelivered: true } : one)),
    }));
  }
}
