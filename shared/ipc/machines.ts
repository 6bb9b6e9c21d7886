import * as v from 'valibot';
import { PuzzleSchema } from '../board/schemas';
import { LIMITS } from '../limits';
import type { CountersExplanation, LightsExplanation } from '../machines/explanations';
import type { FileRow, FileView } from '../machines/file-view';
import type { MachineGameView, MachineHint } from '../machines/game';
import { MACHINE_PARTS } from '../machines/machine';
import type { SocketView } from '../machines/socket';
import { channel } from './channel';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const nothing = v.undefined();

export const MachineMoveSchema = v.object({
  button: whole(0, LIMITS.machineButtons - 1),
  times: whole(-LIMITS.machineTarget, LIMITS.machineTarget),
});

export const machinesChannels = {
  'machines:game': channel(nothing).replies<MachineGameView>(),
  /** `name` is for a machine that is new to the student. */
  'machines:choose': channel(
    v.object({ text: v.string(), name: v.optional(v.pipe(v.string(), v.maxLength(400))) }),
  ).replies<MachineGameView>(),
  'machines:fromBoard': channel(PuzzleSchema).replies<MachineGameView>(),
  'machines:part': channel(v.picklist(MACHINE_PARTS)).replies<MachineGameView>(),
  'machines:move': channel(MachineMoveSchema).replies<MachineGameView>(),
  'machines:history': channel(v.picklist(['undo', 'redo', 'restart'])).replies<MachineGameView>(),
  /** Each step gives more away. */
  'machines:hint': channel(v.object({ step: whole(1, 3) })).replies<MachineHint>(),
  'machines:explainLights': channel(nothing).replies<LightsExplanation>(),
  'machines:explainCounters': channel(nothing).replies<CountersExplanation>(),

  'machines:file': channel(nothing).replies<FileView>(),
  'machines:openFile': channel(nothing).replies(),
  'machines:openText': channel(v.object({ name: v.pipe(v.string(), v.maxLength(100)), text: v.string() })).replies(),
  'machines:stopFile': channel(nothing).replies(),
  'machines:rows': channel(
    v.object({ first: whole(0, LIMITS.machineFileBytes), count: whole(0, 200), unansweredOnly: v.boolean() }),
  ).replies<FileRow[]>(),

  'machines:socket': channel(nothing).replies<SocketView>(),
  'machines:listen': channel(v.object({ port: whole(0, 65535) })).replies<SocketView>(),
  'machines:stopListening': channel(nothing).replies<SocketView>(),
};

export interface MachinesEvents {
  /** A long search for the machine in play has ended. */
  'machines:gameChanged': MachineGameView;
  'machines:fileChanged': FileView;
  'machines:socketChanged': SocketView;
}
