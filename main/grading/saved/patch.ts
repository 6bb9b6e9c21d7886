import * as v from 'valibot';

/**
 * What turns one JSON value into another: `[value]` replaces it, `[]` removes it, and an object has a patch for each
 * field that differs. A list's fields are its indices and `length`.
 */
export type Patch = [] | [unknown] | { [field: string]: Patch };

export const PatchSchema = v.custom<Patch>((input) => typeof input === 'object' && input !== null);

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const fieldOf = (value: unknown, field: string): unknown =>
  hasFields(value) && Object.hasOwn(value, field) ? value[field] : undefined;

/** Nothing if they would be stored alike. It does not look into what the two share, so a small change is quick. */
export function patchBetween(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (!hasFields(from) || !hasFields(to) || Array.isArray(from) !== Array.isArray(to))
    return to === undefined ? [] : [to];
  const fields = Array.isArray(to) ? Object.getOwnPropertyNames(to) : Object.keys({ ...from, ...to });
  const parts = fields.flatMap((field) => {
    const patch = patchBetween(fieldOf(from, field), fieldOf(to, field));
    return patch ? [[field, patch] as const] : [];
  });
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

/** Unlike a deep comparison, it takes a field that is `undefined` for one that is left out, as a file does. */
export const isSame = (a: unknown, b: unknown): boolean => patchBetween(a, b) === undefined;

export function patched(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const parts = Object.entries(patch).map(([field, part]) => [field, patched(fieldOf(value, field), part)] as const);
  if (Array.isArray(value)) return Object.assign([...(value as unknown[])], Object.fromEntries(parts));
  const fields = Object.entries({ ...(value as Fields), ...Object.fromEntries(parts) });
  return Object.fromEntries(fields.filter(([, part]) => part !== undefined));
}

/** The path of each number, text or flag that differs, whether or not the objects around it are new. */
export function pathsChanged(from: unknown, to: unknown): string[][] {
  if (from === to) return [];
  if (!hasFields(from) && !hasFields(to)) return [[]];
  return Object.keys({ ...(from as Fields), ...(to as Fields) }).flatMap((field) =>
    pathsChanged(fieldOf(from, field), fieldOf(to, field)).map((path) => [field, ...path]),
  );
}
