// The other end of class-disk.ts.
import { messageOf } from '../../shared/input-error';
import { directDisk } from '../classroom/folder/disk';
import type { DiskReply, DiskRequest } from './class-disk';

const port = process.parentPort;
const send = (reply: DiskReply): void => port.postMessage(reply);

port.on('message', ({ data }: { data: DiskRequest }) => {
  const { id, name, args } = data;
  (directDisk[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (result) => send({ id, result }),
    (error: unknown) => send({ id, why: messageOf(error) }),
  );
});
