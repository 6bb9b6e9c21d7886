// The conditions that led to a light's value.
import type { Cell } from '../../../shared/board/board';
import { allPartsOf, type Call, openCalls, type Part, type Recording } from '../recording/recording';
import { beginsTurn, isWithin, type Site } from '../recording/site';
import type { Move } from './boards';
import type { LightOrigin } from './origin';

const MOST_BRANCHES = 6;
const MOST_STEPS_SEARCHED = 5000;

/** A test that asks one of the student's functions is explained by what that returned. */
function withHelpers(recording: Recording, test: Part): number[] {
  const returns = allPartsOf(test).flatMap((part) => (part.site.kind === 'call' && recording.produced.get(part)) || []);
  return [...returns, test].map((step) => recording.stepOf(step));
}

/** The tests since the loop's turn for this light began, in the calls that were open when it got its value. */
export function branchesTo(recording: Recording, origin: Omit<LightOrigin, 'isCopy'>, since: number): number[] {
  const { steps } = recording;
  const made = steps[origin.step];
  /** Where each of those calls was. */
  const places = new Map<Call, Site | undefined>([[made.call, made.site]]);
  for (const call of openCalls(made.call).slice(0, 20)) {
    // The call before it in a recursion was about another light.
    if (!call.caller || call.caller.site === call.site) break;
    places.set(call.caller, call.madeAt);
  }
  const tests: Part[] = [];
  const last = Math.max(origin.step, origin.stored);
  for (let at = last - 1; at >= Math.max(0, last - MOST_STEPS_SEARCHED) && steps[at].time > since; at--) {
    const { site, call, time } = steps[at];
    const place = places.get(call);
    if (!place) continue;
    if (beginsTurn(site) && isWithin(place, site) && time < made.time) break;
    // The game's own test for a win comes before the move.
    if (site.kind === 'test' && (call.depth >= steps[origin.stored].call.depth || isWithin(place, site)))
      tests.push(steps[at]);
  }
  // A choice within the line itself is shown with that line.
  const apart = tests.filter(({ site }) => !isWithin(site, made.site)).reverse();
  return apart.flatMap((test) => withHelpers(recording, test)).slice(-MOST_BRANCHES);
}

/**
 * For a light that nothing touched: the tests that were made while the loops' variables were its place. In a grid,
 * the outer loop is taken to be the rows'.
 */
export function testsPassingOver(recording: Recording, { since, time, lights }: Move, { x, y }: Cell): number[] {
  const wanted = (lights.length > 1 ? [x, y] : [x]).join();
  const last = recording.stepAt(time);
  return recording.steps
    .slice(Math.max(recording.stepAt(since + 1), last - MOST_STEPS_SEARCHED), last)
    .filter((step) => {
      if (step.site.kind !== 'test') return false;
      const counters = recording
        .variablesAt(step)
        .filter(({ by }) => by?.site.kind === 'turn' && isWithin(step.site, by.site));
      return (
        counters
          .sort((a, b) => b.time - a.time)
          .map(({ value }) => value)
          .join() === wanted
      );
    })
    .flatMap((test) => withHelpers(recording, test))
    .slice(-MOST_BRANCHES);
}
