import * as v from 'valibot';
import { CellSchema, PuzzleSchema } from '../board/schemas';
import { SeekSchema } from '../history';
import { PARTS, SPEEDS } from '../play/parts';
import { SeedSchema, SetupSchema } from '../play/setup';
import { PLAY_ACTIONS, type PlayView } from '../play/view';
import { channel } from './channel';

export const playChannels = {
  'play:show': channel(v.object({ part: v.optional(v.picklist(PARTS)) })).replies(),
  'play:click': channel(CellSchema).replies(),
  'play:seek': channel(SeekSchema).replies(),
  'play:act': channel(v.picklist(PLAY_ACTIONS)).replies(),
  'play:speed': channel(v.picklist(SPEEDS)).replies(),

  'play:deal': channel(v.object({ setup: SetupSchema, seed: v.optional(SeedSchema) })).replies(),
  /** A list or a picture has no rule of its own. Unless `wrap` gives one, it takes that of the game in play. */
  'play:loadText': channel(v.object({ text: v.string(), wrap: v.optional(v.boolean()) })).replies(),
  'play:saveFile': channel(v.undefined()).replies(),
  /** For other screens: go to free play on this puzzle. */
  'play:openBoard': channel(PuzzleSchema).replies(),
};

export interface PlayViews {
  'play:screen': PlayView;
}
