import * as v from 'valibot';
import type { Format } from '../format';

export const GAMES: Format<object> = { name: 'games', version: 1, schema: v.object({}), empty: () => ({}) };
