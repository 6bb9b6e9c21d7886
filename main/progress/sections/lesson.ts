import * as v from 'valibot';
import type { Format } from '../format';

export const LESSON: Format<object> = { name: 'lesson', version: 1, schema: v.object({}), empty: () => ({}) };
