import type { RandomRun } from '../../shared/lights/experiments';
import { gamesText } from '../../shared/lights/words';
import { counted, grouped } from '../../shared/text/plural';

/** What came of random play. */
export function outcomeText(run: RandomRun | undefined, ending: 'finished' | 'stopped'): string {
  if (!run) return 'Stopped.';
  const { lengths, presses, solver } = run;
  if (ending === 'stopped') {
    return lengths.games > 0 ? `Stopped. ${gamesText(lengths)}` : `Stopped after ${counted(presses, 'press')}.`;
  }
  if (!solver) return gamesText(lengths);
  if (presses === solver.presses) return `A tie! By sheer luck, both won in ${counted(presses, 'press')}.`;
  const times =
    presses >= 2 * solver.presses ? `: about ${grouped(Math.round(presses / solver.presses))} times as many` : '';
  return `The solver won in ${counted(solver.presses, 'press')}. Random play took ${grouped(presses)}${times}.`;
}
