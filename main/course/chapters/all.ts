import type { Chapter } from '../../../shared/lesson/step';
import { MACHINES } from './machines';
import { PART_1 } from './part-1';
import { PART_2 } from './part-2';
import { PART_3 } from './part-3';
import { PART_4 } from './part-4';
import { PROOF } from './proof';
import { WARM_UP } from './warm-up';

export const CHAPTERS: Chapter[] = [WARM_UP, PART_1, PART_2, PART_3, PART_4, PROOF, MACHINES];
