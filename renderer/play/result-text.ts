import type { Result } from '../../shared/play/view';
import { counted, grouped } from '../../shared/text/plural';

/** "7 presses (the fewest is 5), with 2 hints". */
export function resultText({ presses, fewest, hints }: Result): string {
  const perfect = fewest.proved && presses === fewest.count;
  const comparison = perfect
    ? 'the fewest possible'
    : `the fewest ${fewest.proved ? 'is' : 'found is'} ${grouped(fewest.count)}`;
  return `${counted(presses, 'press')} (${comparison}), with ${hints === 0 ? 'no hints' : counted(hints, 'hint')}`;
}
