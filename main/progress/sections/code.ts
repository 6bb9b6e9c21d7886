import * as v from 'valibot';
import type { Format } from '../format';

export const CODE: Format<object> = { name: 'code', version: 1, schema: v.object({}), empty: () => ({}) };
