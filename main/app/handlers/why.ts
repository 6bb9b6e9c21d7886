import { randomInt } from 'node:crypto';
import { whyChannels } from '../../../shared/ipc/why';
import { seededRandom } from '../../engine/random';
import { puzzleInPlay } from '../../play/game-store';
import { PerProfile } from '../../profiles/per-profile';
import { WhySession } from '../../why/session';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const { views, profiles, policy } = context;
  const onChange: () => void = views.provide('why:screen', () => sessions.current.view);
  const options = { random: seededRandom(randomInt(2 ** 32)), allowsHints: policy.hints, onChange };
  const sessions = new PerProfile(
    profiles,
    (profile) =>
      new WhySession({ ...options, firstTab: context.course.topics.at(0), puzzleInPlay: () => puzzleInPlay(profile) }),
  );
  context.onCourseChange(() => {
    sessions.close();
    onChange();
  });

  return {
    routes: handle(whyChannels, {
      'why:arrive': (tab) => sessions.current.arrive(tab),
      'why:tab': (tab) => sessions.current.chooseTab(tab),
      'why:choose': (change) => sessions.current.choose(change),
      'why:seek': (seek) => sessions.current.seek(seek),
      'why:start': () => sessions.current.start(),
      'why:stop': () => sessions.current.close(),
      'why:answer': (answer) => sessions.current.answer(answer),
    }),
    dispose: () => sessions.close(),
  };
}
