import * as v from 'valibot';
import { ADVICE_ACTIONS } from '../advice';
import { SeekSchema } from '../history';
import { LIMITS } from '../limits';
import { type ExplanationsView, SEARCH_METHODS } from '../machines/explanations';
import type { FileView } from '../machines/file-view';
import type { MachineGameView } from '../machines/game';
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
  /** `name` is for a machine that is new to the student. */
  'machines:choose': channel(
    v.object({ text: v.string(), name: v.optional(v.pipe(v.string(), v.maxLength(400))) }),
  ).replies(),
  'machines:chooseBoardInPlay': channel(nothing).replies(),
  'machines:part': channel(v.picklist(MACHINE_PARTS)).replies(),
  'machines:takeBack': channel(v.boolean()).replies(),
  'machines:click': channel(MachineMoveSchema).replies(),
  'machines:seek': channel(SeekSchema).replies(),
  'machines:act': channel(v.picklist(ADVICE_ACTIONS)).replies(),

  'machines:explain': channel(v.picklist(MACHINE_PARTS)).replies(),
  'machines:searchMethod': channel(v.picklist(SEARCH_METHODS)).replies(),
  'machines:searchStep': channel(SeekSchema).replies(),

  'machines:openFile': channel(nothing).replies(),
  'machines:openText': channel(v.object({ name: v.pipe(v.string(), v.maxLength(100)), text: v.string() })).replies(),
  'machines:stopFile': channel(nothing).replies(),
  'machines:scroll': channel(v.object({ first: whole(0, LIMITS.machineFileBytes), count: whole(0, 200) })).replies(),
  'machines:unansweredOnly': channel(v.boolean()).replies(),

  'machines:listen': channel(v.object({ port: whole(0, 65535) })).replies(),
  'machines:stopListening': channel(nothing).replies(),
};

export interface MachinesViews {
  'machines:game': MachineGameView;
  'machines:explanations': ExplanationsView;
  'machines:file': FileView;
  'machines:socket': SocketView;
}
