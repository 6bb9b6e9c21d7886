import type { Path } from '../../shared/course/draft';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The first place in `now` that is not as it was. An item is named by its id. */
export function firstDifference(was: unknown, now: unknown): Path | undefined {
  if (!isObject(was) || !isObject(now)) return was === now ? undefined : [];
  for (const key of new Set([...Object.keys(now), ...Object.keys(was)])) {
    const inner = firstDifference(was[key], now[key]);
    if (!inner) continue;
    const value = now[key] ?? was[key];
    return [Array.isArray(now) && isObject(value) && typeof value.id === 'string' ? value.id : key, ...inner];
  }
  return undefined;
}
