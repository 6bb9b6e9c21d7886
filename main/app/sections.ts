import type { Format } from '../storage/format';
import { IDENTITY } from '../profiles/profile';
import { MEMBERSHIPS } from '../classroom/student/section';
import { CODE, CODE_VERSIONS } from '../code/section';
import { GAMES } from '../play/section';
import { LESSON } from '../lesson/section';
import { MACHINES } from '../machines/section';

/** All that a profile holds. Export, import and copying go by this list. */
export const SECTIONS: readonly Format<unknown>[] = [
  IDENTITY,
  GAMES,
  LESSON,
  CODE,
  CODE_VERSIONS,
  MACHINES,
  MEMBERSHIPS,
];
