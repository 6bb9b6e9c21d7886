import type { RunEvent } from '../../../shared/python/events';
import { Run } from '../../python/run';
import { nodeInterpreter } from '../../python/testing/node-interpreter';

/** Gives a function that runs a program by itself, and tells what it printed or the name of its error. */
export async function realPython() {
  const events: RunEvent[] = [];
  const run = new Run('', (some) => events.push(...some));
  await run.start(() => nodeInterpreter(), false);
  return async (lines: readonly string[]) => {
    events.length = 0;
    const program = `try: exec(${JSON.stringify(lines.join('\n'))}, {})\nexcept Exception as error: print(type(error).__name__)`;
    await run.enter(`exec(${JSON.stringify(program)})`);
    return events
      .map((event) => (event.kind === 'output' ? event.text : ''))
      .join('')
      .trimEnd();
  };
}
