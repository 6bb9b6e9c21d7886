// Where a recording opens, why there, and what a person must know about it.
import type { Cell } from '../../shared/board/board';
import type { Jump, Subject } from '../../shared/ipc/stepper';
import type { Overview, Words } from '../../shared/stepper/view';
import { counted, grouped } from '../../shared/text/plural';
import { LOSS_REASONS } from '../python/run';
import { isHalt } from './explaining/account';
import { say } from './explaining/words';
import { type Boards, wrongCells } from './lights/boards';
import type { Recorded } from './recording/record';
import { openCalls, type Recording } from './recording/recording';
import { beginsTurn, type Site } from './recording/site';

interface Opening {
  jump: Jump;
  headline?: Overview['headline'];
}

const MOST_BOARDS_SEARCHED = 200;

const at = (step: number, words?: Words, isProblem = true): Opening => ({
  jump: { to: 'step', step: Math.max(0, step) },
  headline: words && { words, isProblem },
});

/** `otherwise` says what is wrong with a board that has no one light to blame. */
function atWrongLight(boards: Boards, board: number, asked?: Cell, otherwise = ''): Opening {
  const wrong = wrongCells(boards.moveTo(board));
  const cell = asked ?? wrong.at(0);
  const what = wrong.length > 0 ? `${counted(wrong.length, 'light')} came out wrong.` : otherwise;
  const words = [`${what} Click any light to ask why.`];
  return { jump: cell ? { to: 'light', board, cell } : { to: 'board', board }, headline: { words, isProblem: true } };
}

/** The loop that has gone round most often in a call that is still open, or the recursion if that has gone deeper. */
function atEndlessPart({ steps }: Recording, end: string): Opening {
  const last = steps[steps.length - 1];
  const open = new Set(openCalls(last.call));
  const loops = new Map<Site, { turns: number; step: number }>();
  steps.forEach(({ site, call }, step) => {
    if (site.kind === 'loop' && open.has(call)) site.children.forEach((turn) => loops.delete(turn));
    if (!beginsTurn(site) || !open.has(call)) return;
    if (steps[step].value === false) loops.delete(site);
    else loops.set(site, { turns: (loops.get(site)?.turns ?? 0) + 1, step });
  });
  // A `for` comes to an end by itself, so any `while` is the likelier cause.
  const [loop] = [...loops].sort(
    ([a, first], [b, second]) => Number(b.kind === 'test') - Number(a.kind === 'test') || second.turns - first.turns,
  );
  if (loop && loop[1].turns > last.call.depth) {
    return at(loop[1].step, [
      `The loop at line ${loop[0].line} had gone round ${counted(loop[1].turns, 'time')} when ${end}.`,
    ]);
  }
  const calls = [...open];
  const repeated = calls.find((call) => calls.slice(1, 8).some((outer) => outer !== call && outer.site === call.site));
  if (!repeated || open.size < 20) return at(steps.length - 1, [`The program had got this far when ${end}.`], false);
  const step = steps.findLastIndex(({ site }) => site === repeated.site);
  return at(step, [
    ...say`${repeated.site.name} kept calling itself: ${open.size - 1} calls were open when `,
    `${end}.`,
  ]);
}

function atEnding({ recording, ending, breakpointAt, leftOut }: Recorded): Opening | undefined {
  const { steps } = recording;
  if (breakpointAt !== undefined) {
    const words = ['The program has paused at a breakpoint. It goes on when you close this.'];
    return at(Math.min(breakpointAt - leftOut.before, steps.length - 1), words, false);
  }
  if (ending.kind === 'raised' && ending.type === 'RecursionError') return atEndlessPart(recording, 'Python gave up');
  if (ending.kind === 'raised') {
    const step = steps.findLastIndex(({ site }) => site.kind === 'raise' && !isHalt(site));
    return at(
      step < 0 ? steps.length - 1 : step,
      say`The program ended with ${ending.type}. Go back to see what led to it.`,
    );
  }
  if (ending.kind === 'returned' || ending.kind === 'waiting') return undefined;
  return atEndlessPart(recording, ending.kind === 'stopped' ? 'it was stopped' : 'the recording ended');
}

export function openingOf(recorded: Recorded, boards: Boards, subject: Subject): Opening {
  const { steps } = recorded.recording;
  if (subject.kind === 'check' && boards.failed !== undefined) {
    return atWrongLight(boards, boards.failed, subject.cell, subject.message);
  }
  // A check cuts a computer's game short once it has seen enough, which says nothing against the game.
  const wasCutShort = subject.kind === 'check' && recorded.ending.kind === 'playing' && subject.mistake !== 'endless';
  const ending = wasCutShort ? undefined : atEnding(recorded);
  if (subject.kind === 'check') {
    // What the checked function did last: its `return`, or the wait that it was in.
    const last = steps.findLastIndex(({ site }) => site.kind !== 'result');
    return ending ?? at(last, [subject.message]);
  }
  if (ending && (recorded.ending.kind === 'raised' || recorded.breakpointAt !== undefined)) return ending;
  // A wrong rule is often why a game had to be stopped.
  for (let board = 0; board < Math.min(boards.length, MOST_BOARDS_SEARCHED); board++) {
    if (wrongCells(boards.moveTo(board)).length > 0) return atWrongLight(boards, board);
  }
  if (ending) return ending;
  if (boards.length < 2) return at(0);
  return {
    jump: { to: 'board', board: boards.length - 1 },
    headline: { words: ['Click any light to ask how it got its value.'], isProblem: false },
  };
}

export function noticesOn({ recording, ending, leftOut, isFaithful }: Recorded, isPython2: boolean): string[] {
  const kept = grouped(recording.steps.length);
  const notices = [
    leftOut.before > 0 && `The first ${grouped(leftOut.before)} steps are left out. These are the last ${kept}.`,
    leftOut.before === 0 &&
      (ending.kind === 'cut' || leftOut.after > 0) &&
      `Only the first ${kept} steps are recorded. All that came after them is left out.`,
    ending.kind === 'lost' && `${LOSS_REASONS[ending.cause]} The last few steps may be missing.`,
    ending.kind === 'raised' && recording.steps.length === 0 && `${ending.type}: ${ending.message}`,
    !isFaithful && 'This time the program did not show and print exactly what it did before.',
    isPython2 && 'This is Python 2, shown as it was translated to run.',
  ];
  return notices.filter((notice) => typeof notice === 'string');
}
