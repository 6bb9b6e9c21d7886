import * as v from 'valibot';
import { MachineMoveSchema } from '../../shared/ipc/machines';
import { MACHINE_PARTS } from '../../shared/machines/machine';
import { parseMachine } from '../../shared/machines/machine-text';
import type { Format } from '../storage/format';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The moves past `played` have been undone. A restart is a move, so that it can be undone too. */
const GameSchema = v.object({
  moves: v.pipe(v.array(v.union([MachineMoveSchema, v.literal('restart')])), v.readonly()),
  played: count,
  /** The fewest presses that have won. */
  record: v.optional(count),
});
export type SavedMachineGame = v.InferOutput<typeof GameSchema>;

const EntrySchema = v.object({
  text: v.string(),
  name: v.string(),
  /** For a machine made from a lab board: that board's width and rule. */
  lab: v.optional(v.object({ width: v.pipe(count, v.minValue(1)), wrap: v.boolean() })),
  lights: GameSchema,
  counters: GameSchema,
});
export type SavedMachine = v.InferOutput<typeof EntrySchema>;

function fitsItsMachine(saved: SavedMachine): boolean {
  try {
    const { buttons, lights } = parseMachine(saved.text);
    const fits = ({ moves, played }: SavedMachineGame): boolean =>
      played <= moves.length && moves.every((move) => move === 'restart' || move.button < buttons.length);
    return fits(saved.lights) && fits(saved.counters) && lights.length % (saved.lab?.width ?? 1) === 0;
  } catch {
    return false;
  }
}

const ProgressSchema = v.object({
  /** The text of the machine in play. */
  current: v.optional(v.string()),
  part: v.picklist(MACHINE_PARTS),
  machines: v.array(v.pipe(EntrySchema, v.check(fitsItsMachine))),
});
export type MachinesProgress = v.InferOutput<typeof ProgressSchema>;

export const MACHINES: Format<MachinesProgress> = {
  name: 'machines',
  version: 1,
  schema: ProgressSchema,
  empty: () => ({ part: 'lights', machines: [] }),
};
