import type { Command } from 'commander';
import { DEFAULT_PORT, SOCKET_HOST, SOCKET_TIME_LIMIT_SECONDS } from '../../../shared/machines/socket';
import { startService } from '../../machines/socket/service';
import { loadPolicy, requireAllowed } from '../../system/policy';
import { seconds, wholeNumber } from '../options';

interface Options {
  port: number;
  timeLimit: number;
}

export function define(command: Command): void {
  command
    .description('Answer machines over a TCP socket, for programs on this computer.')
    .option('--port <N>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--time-limit <S>', 'seconds to search for one answer', seconds, SOCKET_TIME_LIMIT_SECONDS)
    .action(serve);
}

async function serve({ port, timeLimit }: Options): Promise<void> {
  requireAllowed(await loadPolicy(), 'socket');
  const service = await startService({ port, timeLimitMs: timeLimit * 1000 });
  const interrupted = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  console.log(`listening on ${SOCKET_HOST}:${service.port}`);
  await interrupted;
  await service.close();
}
