import * as v from 'valibot';
import type { Board } from '../board/board';
import { BoardSchema } from '../board/schemas';
import { channel } from './channel';

export const playChannels = {
  'play:openBoard': channel(v.object({ board: BoardSchema, wrap: v.optional(v.boolean(), false) })).replies(),
  'play:board': channel(v.undefined()).replies<{ board: Board; wrap: boolean }>(),
};

export type PlayEvents = Record<never, never>;
