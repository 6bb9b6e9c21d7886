import type { Report } from '../../shared/checks/report';
import type { Printed } from '../../shared/ipc/code';
import { prepare } from '../python/source/prepare';
import { type Interpreters, StudentProgram } from './running/student-program';

const MOST_LINES = 200;
const LONGEST_LINE = 300;

function withinLimits(pieces: string[]): string | undefined {
  const lines = pieces.flatMap((piece) => piece.replace(/\n$/, '').split('\n'));
  const kept = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  if (lines.length > MOST_LINES) kept.push(`… Only the first ${MOST_LINES} lines are shown.`);
  return kept.length > 0 ? kept.join('\n') : undefined;
}

/** The checks mute most printing, to save time, so the file is loaded again and the calls that failed are repeated. */
export async function printedBy(
  text: string,
  { checks, unscored }: Report,
  interpreters: Interpreters,
): Promise<Printed> {
  if (!/print|stdout|stderr/.test(text)) return { failures: {} };
  const failed = Object.entries({ ...checks, ...unscored }).flatMap(([id, { status, replay }]) =>
    status === 'fail' && replay ? [{ id, replay }] : [],
  );
  const program = new StudentProgram(prepare(text, failed.at(0)?.replay.python2), interpreters);
  const failures: [string, string][] = [];
  try {
    await program.load();
    for (const { id, replay } of failed) {
      program.renewAllowance();
      const call = (await program.probe([{ ...replay, mostLines: MOST_LINES }])).at(-1);
      const printed = withinLimits(call?.events.flatMap(({ print }) => print ?? []) ?? []);
      if (printed !== undefined) failures.push([id, printed]);
    }
  } finally {
    program.close();
  }
  return { loading: withinLimits(program.loaded.printed), failures: Object.fromEntries(failures) };
}
