import { type Cell, sameCell } from '../../shared/board/board';
import type { Jump, Subject } from '../../shared/ipc/stepper';
import type { LightTable, Overview, StepView, Why } from '../../shared/stepper/view';
import type { Source } from '../python/source/prepare';
import { accountOf } from './explaining/account';
import { buildingAt, callsAt } from './explaining/calls';
import { variablesOf } from './explaining/variables';
import { allCells, type Boards, type Move } from './lights/boards';
import { lightsOf } from './lights/lights';
import { tableOf } from './lights/table';
import { whyOf } from './lights/why';
import { noticesOn, openingOf } from './opening';
import type { Recorded } from './recording/record';
import { openCalls, type Part, type Recording } from './recording/recording';
import { isSequence, lastUpTo } from './recording/value';

const MOST_PRINTED = 3000;
const MOST_WAITING = 10;

interface Landing {
  step: number;
  board?: number;
  why?: Why;
}

/** A recording that a person moves through. */
export class Stepper {
  readonly recording: Recording;
  private table?: LightTable;

  constructor(
    private readonly recorded: Recorded,
    private readonly boards: Boards,
    private readonly subject: Subject,
    private readonly source: Source,
  ) {
    this.recording = recorded.recording;
  }

  overview(): Overview {
    const { steps, code, printed } = this.recording;
    const opening = steps.length > 0 ? openingOf(this.recorded, this.boards, this.subject) : undefined;
    return {
      lines: code.text.trimEnd().split('\n'),
      fileLines: code.fileLines,
      ranLines: [...new Set(steps.map(({ site }) => site.line - 1))],
      steps: steps.length,
      boards: this.boards.length,
      hasPrinted: printed.length > 0,
      leadsWithLights: opening !== undefined && opening.jump.to !== 'step',
      headline: opening?.headline,
      notices: noticesOn(this.recorded, this.source.python2),
      opening: opening && this.jump(0, opening.jump),
    };
  }

  jump(from: number, jump: Jump): StepView | undefined {
    const { recording, boards } = this;
    const { steps, code } = recording;
    if (from >= steps.length) return undefined;
    const landing = this.landingOf(from, jump);
    const index = Math.max(0, Math.min(landing.step, steps.length - 1));
    const { site, call, time } = steps[index];
    const board = landing.board ?? boards.at(time);
    if (board >= 0 && board !== this.table?.board) this.table = tableOf(recording, boards.moveTo(board), board);
    const column = code.columnOf(site);
    return {
      step: index,
      account: accountOf(recording, index),
      place: { line: site.line - 1, from: column, to: column + site.end - site.start },
      calls: callsAt(recording, index),
      waiting: openCalls(call, MOST_WAITING).flatMap(({ madeAt }) => (madeAt ? madeAt.line - 1 : [])),
      building: buildingAt(recording, index),
      variables: variablesOf(recording, index),
      printed: this.printedBy(time),
      table: this.table,
      why: landing.why,
    };
  }

  private landingOf(from: number, jump: Jump): Landing {
    const { recording, boards } = this;
    const { steps } = recording;
    const here = steps[from];
    const nextWhere = (fits: (step: Part) => boolean): number | undefined => {
      for (let at = from + 1; at < steps.length; at++) if (fits(steps[at])) return at;
      return undefined;
    };
    switch (jump.to) {
      case 'next':
        return { step: from + 1 };
      case 'back':
        return { step: from - 1 };
      case 'step':
        return { step: jump.step };
      case 'over':
      case 'out': {
        const open = new Set(openCalls(here.call).slice(jump.to === 'out' ? 1 : 0));
        return { step: nextWhere(({ call }) => open.has(call)) ?? steps.length - 1 };
      }
      case 'line': {
        // A line that does not run again is found from the start.
        const isThere = ({ site }: Part): boolean => site.line === jump.line + 1;
        const step = nextWhere(isThere) ?? steps.findIndex(isThere);
        return { step: step < 0 ? from : step };
      }
      case 'board':
      case 'light': {
        if (jump.board >= boards.length) return { step: from };
        const move = boards.moveTo(jump.board);
        const answer = jump.to === 'light' ? this.ask(move, jump.cell) : undefined;
        return { step: recording.stepAt(move.time), board: jump.board, ...answer };
      }
      case 'item': {
        const { time } = here;
        const list = recording.variablesAt(here).find(({ name }) => name === jump.name)?.value;
        const answer =
          isSequence(list) && this.ask({ list, time, since: -1, lights: lightsOf(list, time) ?? [] }, jump.cell);
        return answer ? { ...answer, why: { ...answer.why, cell: undefined } } : { step: from };
      }
    }
  }

  private ask(move: Move, cell: Cell): ReturnType<typeof whyOf> | undefined {
    return allCells(move).some((each) => sameCell(each, cell)) ? whyOf(this.recording, move, cell) : undefined;
  }

  private printedBy(time: number): string {
    const { printed } = this.recording;
    let text = '';
    for (let at = lastUpTo(printed, time); at >= 0 && text.length <= MOST_PRINTED; at--) text = printed[at].text + text;
    return text.length > MOST_PRINTED ? `…${text.slice(-MOST_PRINTED)}` : text;
  }
}
