import * as v from 'valibot';
import { channel } from './channel';

export interface ProfileSummary {
  id: string;
  name: string;
}

const id = v.string();
const name = v.string();

export const profilesChannels = {
  'profiles:create': channel(v.object({ name })).replies(),
  'profiles:switch': channel(v.object({ id })).replies(),
  /** Goes on in the empty profile that stands in for a deleted one. */
  'profiles:claim': channel(v.undefined()).replies(),
  'profiles:rename': channel(v.object({ id, name })).replies(),
  'profiles:delete': channel(v.object({ id })).replies(),
  'profiles:export': channel(v.undefined()).replies(),
  'profiles:import': channel(v.undefined()).replies(),
};

export interface ProfilesViews {
  'profiles:list': ProfileSummary[];
}
