import type { Report } from '../../shared/checks/report';
import { prepare } from '../python/source/prepare';
import { type Interpreters, StudentProgram } from './running/student-program';

const MOST_LINES = 200;
const LONGEST_LINE = 300;

/**
 * What a file prints in each call that went wrong, by the id of the check. The checks mute most printing, to save
 * time, so the calls are made again. A call that prints nothing is left out.
 */
export async function printedInFailures(
  text: string,
  { checks, unscored }: Report,
  interpreters: Interpreters,
): Promise<Record<string, string>> {
  const failures = Object.entries({ ...checks, ...unscored }).flatMap(([id, { status, replay }]) =>
    status === 'fail' && replay ? [{ id, replay }] : [],
  );
  if (failures.length === 0 || !/print|stdout|stderr/.test(text)) return {};
  const program = new StudentProgram(prepare(text, failures[0].replay.python2), interpreters);
  const printed: [string, string][] = [];
  try {
    await program.load();
    for (const { id, replay } of failures) {
      program.renewAllowance();
      const call = (await program.probe([{ ...replay, mostLines: MOST_LINES }])).at(-1);
      const all = call?.events.flatMap(({ print }) => print?.replace(/\n$/, '').split('\n') ?? []) ?? [];
      const lines = all.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
      if (lines.length > MOST_LINES)
        lines.splice(MOST_LINES, Infinity, `… Only the first ${MOST_LINES} lines are shown.`);
      if (lines.length > 0) printed.push([id, lines.join('\n')]);
    }
  } finally {
    program.close();
  }
  return Object.fromEntries(printed);
}
