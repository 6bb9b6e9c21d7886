import * as v from 'valibot';
import type { Puzzle } from '../board/puzzle';
import { CellSchema, PuzzleSchema } from '../board/schemas';
import { PARTS, SPEEDS } from '../play/parts';
import { SeedSchema, SetupSchema } from '../play/setup';
import type { PlayView } from '../play/view';
import { channel } from './channel';

const nothing = v.undefined();

/** Every change is answered by a `play:view` event, as are the changes that nobody asked for. */
export const playChannels = {
  'play:show': channel(v.object({ part: v.optional(v.picklist(PARTS)) })).replies(),
  'play:move': channel(v.object({ kind: v.picklist(['press', 'flip']), ...CellSchema.entries })).replies(),
  'play:undo': channel(nothing).replies(),
  'play:redo': channel(nothing).replies(),
  'play:seek': channel(v.object({ step: v.pipe(v.number(), v.integer()) })).replies(),
  'play:restart': channel(nothing).replies(),

  'play:deal': channel(v.object({ setup: SetupSchema, seed: v.optional(SeedSchema) })).replies(),
  'play:previous': channel(nothing).replies(),
  /** A list or a picture has no rule of its own. Unless `wrap` gives one, it takes that of the game in play. */
  'play:loadText': channel(v.object({ text: v.string(), wrap: v.optional(v.boolean()) })).replies(),
  'play:saveFile': channel(nothing).replies(),

  'play:hint': channel(nothing).replies(),
  'play:playSolution': channel(nothing).replies(),
  'play:prove': channel(nothing).replies(),
  'play:takeWayOut': channel(nothing).replies(),
  'play:hideHelp': channel(nothing).replies(),

  'play:autoplay': channel(v.object({ action: v.picklist(['run', 'pause', 'step']) })).replies(),
  'play:speed': channel(v.object({ speed: v.picklist(SPEEDS) })).replies(),

  /** For other screens: go to free play on this board, and ask which board is in play. */
  'play:openBoard': channel(PuzzleSchema).replies(),
  'play:board': channel(nothing).replies<Puzzle>(),
};

export interface PlayEvents {
  'play:view': PlayView;
}
