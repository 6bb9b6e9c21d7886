// Students who write to a class folder as the app does. They do not poll it, which real ones do on their own machines.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Mistake } from '../../shared/checks/mistakes';
import { readClassFile } from '../../main/classroom/folder/class-file';
import { directDisk } from '../../main/classroom/folder/disk';
import { joinClass } from '../../main/classroom/student/join';
import { Member } from '../../main/classroom/student/member';
import { MEMBERSHIPS } from '../../main/classroom/student/section';
import { CHECKED, STATUS, type Status } from '../../main/classroom/topics';
import { Storage } from '../../main/storage/storage';
import { ROOT } from '../project';

const SOURCE = readFileSync(join(ROOT, 'main/checks/samples/wraps-around.py'), 'utf8');
const MISTAKES: Mistake[] = ['wraps-around', 'no-neighbours', 'always-true', 'crash'];

export interface MadeUpStudent {
  /** Sends their status, with these changes to it. */
  send(change?: Partial<Status>): Promise<unknown>;
  check(): Promise<unknown>;
}

/** Each has joined and handed in. `scratch` takes their profiles. */
export async function madeUpStudents(folder: string, count: number, scratch: string): Promise<MadeUpStudent[]> {
  const { info } = await readClassFile(directDisk, folder);
  const storage = new Storage(scratch, scratch);
  const students: MadeUpStudent[] = [];
  for (let n = 1; n <= count; n++) {
    const file = storage.open(`${n}.json`, MEMBERSHIPS);
    await joinClass(file, { info, folder }, { name: `Student ${n}` });
    const member = new Member(directDisk, file, info.id, Infinity);
    await member.handIn(Buffer.from(SOURCE));
    let status: Status = { exercise: 'part-1', checks: { allOnes: 'pass', game1d: 'fail' }, hasChecked: true };
    let checks = n;
    const send: MadeUpStudent['send'] = (change) => {
      member.post(STATUS, (status = { ...status, ...change }));
      return member.exchange.round();
    };
    const check = (): Promise<unknown> => {
      const report = { concerns: [], checks: {}, unscored: {}, notes: [], score: 0, outOf: 35 };
      member.post(CHECKED, { source: SOURCE, report: { ...report, lab: 'lights-on' } });
      return send({ stuck: { check: 'game1d', mistake: MISTAKES[checks++ % MISTAKES.length], forMs: n * 1000 } });
    };
    await check();
    students.push({ send, check });
  }
  await storage.flush();
  return students;
}
