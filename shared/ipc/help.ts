import * as v from 'valibot';
import { channel } from './channel';

export interface About {
  version: string;
  /** For the screen only: a path can hold a name. */
  dataFolder: string;
  /** Safe to send to anyone. */
  diagnostics: string;
}

export const helpChannels = {
  'help:about': channel(v.undefined()).replies<About>(),
  'help:notices': channel(v.undefined()).replies<string>(),
};
