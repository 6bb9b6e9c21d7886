import { randomInt } from 'node:crypto';
import { whyChannels } from '../../../shared/ipc/why';
import { seededRandom } from '../../engine/random';
import { puzzleInPlay } from '../../play/game-store';
import { WhySession } from '../../why/session';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature({ views, profiles, policy }: AppContext): Feature {
  const onChange: () => void = views.provide('why:screen', () => session.view);
  const newSession = (): WhySession =>
    new WhySession({
      random: seededRandom(randomInt(2 ** 32)),
      puzzleInPlay: () => puzzleInPlay(profiles.current),
      allowsHints: policy.hints,
      onChange,
    });
  let session = newSession();
  profiles.onSwitch(() => {
    session.stop();
    session = newSession();
  });

  return {
    routes: handle(whyChannels, {
      'why:arrive': (tab) => session.arrive(tab),
      'why:tab': (tab) => session.chooseTab(tab),
      'why:choose': (change) => session.choose(change),
      'why:seek': (seek) => session.seek(seek),
      'why:start': () => session.start(),
      'why:stop': () => session.stop(),
      'why:answer': (answer) => session.answer(answer),
    }),
    dispose: () => session.stop(),
  };
}
