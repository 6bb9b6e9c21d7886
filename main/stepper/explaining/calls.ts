import type { StepView } from '../../../shared/stepper/view';
import { counted } from '../../../shared/text/plural';
import { type Call, openCalls, type Recording } from '../recording/recording';
import { comprehensionOf, outwardsFrom, type Site } from '../recording/site';
import { textOf } from '../recording/value';

const OUTERMOST = 1;
const INNERMOST = 3;
const ROOM = 28;
const MOST_ELEMENTS = 12;

/** A deep recursion is folded, between its first calls and its last. */
export function callsAt(recording: Recording, index: number): StepView['calls'] {
  const calls = openCalls(recording.steps[index].call)
    .filter(({ site }) => site.kind !== 'top')
    .reverse();
  const shown = (call: Call): StepView['calls'][number] => ({
    text: recording.callText(call, ROOM),
    step: recording.stepAt(call.time),
  });
  const folded = calls.slice(OUTERMOST, -INNERMOST);
  if (folded.length < 2) return calls.map(shown);
  const names = [...new Set(folded.map(({ site }) => site.name))].slice(0, 3).join(', ');
  const fold = { text: `${counted(folded.length, 'more call')} of ${names}` };
  return [...calls.slice(0, OUTERMOST).map(shown), fold, ...calls.slice(-INNERMOST).map(shown)];
}

/** The list that the innermost comprehension in progress has made so far, as the lesson shows it: `[1, 0, …]`. */
export function buildingAt(recording: Recording, index: number): string | undefined {
  const { steps } = recording;
  let place: Site | undefined = steps[index].site;
  for (const call of openCalls(steps[index].call, 5)) {
    const list = place && outwardsFrom(place).find(({ kind, name }) => kind === 'comprehension' && name === 'list');
    place = call.madeAt;
    if (!list) continue;
    const texts: string[] = [];
    for (let at = index; at >= 0 && steps[at].time >= call.time; at--) {
      const { site, value, time } = steps[at];
      if (steps[at].call !== call || comprehensionOf(site) !== list) continue;
      if (site.kind === 'loop' && site.parent === list) break;
      if (site.kind === 'element' && texts.unshift(textOf(value, time, ROOM)) > MOST_ELEMENTS) {
        texts[0] = '…';
        break;
      }
    }
    return `[${[...texts, '…'].join(', ')}]`;
  }
  return undefined;
}
