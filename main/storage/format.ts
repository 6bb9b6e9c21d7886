import * as v from 'valibot';

/** One kind of stored file. On disk it is `{ "format": name, "version": n, "data": ... }`: see docs/saved-data.md. */
export interface Format<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  empty(): T;
  /** `migrations[n]` turns the data of version n into that of version n + 1. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
}

/** All that it takes to read and write one. A message, unlike a file, is never made empty. */
export type ReadableFormat<T> = Omit<Format<T>, 'empty'>;

export type Decoded<T> = { kind: 'whole'; value: T } | { kind: 'newer' } | { kind: 'damaged'; reason: string };

const EnvelopeSchema = v.object({
  format: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});
export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

export function wrap<T>({ name, version }: ReadableFormat<T>, data: T): Envelope {
  return { format: name, version, data };
}

export function unwrap<T>(format: ReadableFormat<T>, envelope: unknown): Decoded<T> {
  if (!v.is(EnvelopeSchema, envelope) || envelope.format !== format.name) {
    return { kind: 'damaged', reason: `it is not in the "${format.name}" format` };
  }
  if (envelope.version > format.version) return { kind: 'newer' };
  let data = envelope.data;
  try {
    for (let version = envelope.version; version < format.version; version++) {
      data = format.migrations?.[version](data);
    }
  } catch {
    return { kind: 'damaged', reason: `it is not a whole file of version ${envelope.version}` };
  }
  const result = v.safeParse(format.schema, data, { abortEarly: true });
  if (result.success) return { kind: 'whole', value: result.output };
  return { kind: 'damaged', reason: `"${v.getDotPath(result.issues[0]) ?? 'data'}" is wrong or missing` };
}

export function parseStored<T>(format: ReadableFormat<T>, text: string): Decoded<T> {
  let envelope: unknown;
  try {
    envelope = JSON.parse(text);
  } catch {
    return { kind: 'damaged', reason: 'it is cut short, or is not JSON' };
  }
  return unwrap(format, envelope);
}
