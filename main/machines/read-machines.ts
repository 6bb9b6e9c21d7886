import { LIMITS } from '../../shared/limits';
import { readUserText } from '../system/read-file';

/** Some 2,500 lines. Looking through all of a long file for its encoding would take half as long as solving it. */
export const SAMPLE_BYTES = 2 ** 18;

/** The text of a file of machines that a person named. */
export const readMachines = (path: string): Promise<string> =>
  readUserText(path, LIMITS.machineFileBytes, SAMPLE_BYTES);
