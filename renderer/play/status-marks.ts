import type { Status } from '../../shared/play/view';
import { type Mark, marksOn } from '../../shared/board/mark';

/** What a hint or a proof draws on the board. */
export function statusMarks(status: Status, showingWayOut: boolean): Mark[] {
  if (status.kind === 'open' && status.hint) {
    return marksOn(status.hint.cells, status.hint.step === 'area' ? 'area' : 'press');
  }
  if (status.kind === 'dead end' && status.proof) {
    return showingWayOut ? marksOn(status.proof.wayOut, 'chosen') : marksOn(status.proof.witness, 'witness');
  }
  return [];
}
