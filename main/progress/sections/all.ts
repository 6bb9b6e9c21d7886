import type { Format } from '../format';
import { IDENTITY } from '../profile';
import { CODE, CODE_VERSIONS } from './code';
import { GAMES } from './games';
import { LESSON } from './lesson';
import { MACHINES } from './machines';

/** All that a profile holds. Export, import and copying go by this list. */
export const SECTIONS: readonly Format<unknown>[] = [IDENTITY, GAMES, LESSON, CODE, CODE_VERSIONS, MACHINES];
