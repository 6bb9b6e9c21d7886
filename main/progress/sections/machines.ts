import * as v from 'valibot';
import type { Format } from '../format';

export const MACHINES: Format<object> = { name: 'machines', version: 1, schema: v.object({}), empty: () => ({}) };
