import type { Words } from '../../../shared/stepper/view';
import { Run } from '../../python/run';
import { nodeInterpreter } from '../../python/testing/node-interpreter';
import { openStepper } from '../open';

export const plain = (words: Words = []) => words.map((word) => (typeof word === 'string' ? word : word.code)).join('');

/** Runs a file and these entries as a person would, and opens the last in the stepper. */
export async function stepped(source: string, entries: string[] = [], answers: (string | number[])[] = []) {
  let output = '';
  const run = new Run(source, (events) => {
    for (const event of events) {
      if (event.kind === 'entry') output = '';
      if (event.kind === 'output') output += event.text;
      // This interpreter takes its answers by itself, and the journal must hear of them.
      if (event.kind === 'ask' && answers.length > 0) {
        const [answer] = answers;
        run.answer(typeof answer === 'string' ? answer : { x: answer[0], y: answer[1] });
      }
    }
  });
  await run.start(() => nodeInterpreter(answers), false);
  for (const entry of entries) await run.enter(entry);
  const journal = await run.journalUpTo(entries.length);
  const stepper = await openStepper({ kind: 'run', source, journal }, { freshInterpreter: () => nodeInterpreter() });
  const overview = stepper.overview();
  const at = (step: number) => stepper.jump(0, { to: 'step', step })!;
  return { stepper, overview, output, at, all: () => Array.from({ length: overview.steps }, (_, step) => at(step)) };
}
