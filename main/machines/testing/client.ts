import { once } from 'node:events';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

/** A client of a service that the test has started on this port. */
export async function connectTo(port: number) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  // A test may drop its own connection.
  const reader = createInterface({ input: socket }).on('error', () => undefined);
  const lines = reader[Symbol.asyncIterator]();
  const reply = async (): Promise<string | undefined> => (await lines.next()).value;
  return {
    socket,
    reply,
    ask(request: string) {
      socket.write(request);
      return reply();
    },
    async replies(count: number) {
      const all = [];
      while (all.length < count) all.push(await reply());
      return all;
    },
  };
}
