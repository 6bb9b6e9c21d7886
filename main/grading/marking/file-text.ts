import { applyPatch, diffArrays, structuredPatch } from 'diff';
import { splitLines } from '../../../shared/text/lines';
import { decodeText } from '../../system/text-encoding';
import type { FileStore } from '../file-store';

export async function linesOf(hash: string, store: FileStore): Promise<string[]> {
  return splitLines((await decodeText(await store.read(hash))).text);
}

const textOf = (lines: string[]): string => `${lines.join('\n')}\n`;

/** Python refuses these, and a reader takes them for the plain ones that a fix puts in their place. */
const LOOK_ALIKE = /[\u00a0\u2000-\u200f\u2010-\u2015\u2018-\u201f\u202f\u205f\u2060\u2212\u3000\ufeff×…]/g;
const spelt = (char: string): string => `<U${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;

/** Each place that differs, by its line in `before`, with `-` in front of what was there and `+` of what is. */
export function changeLines(before: string[], after: string[]): string[] {
  const { hunks } = structuredPatch('', '', textOf(before), textOf(after), '', '', { context: 0 });
  return hunks.flatMap(({ oldStart, oldLines, lines }) => [
    oldLines > 1
      ? `Lines ${oldStart} to ${oldStart + oldLines - 1}:`
      : `${oldLines ? 'Line' : 'Before line'} ${oldStart}:`,
    ...lines.map((line) => `${line[0]} ${line.slice(1).replace(LOOK_ALIKE, spelt)}`),
  ]);
}

/** `other` with the change from `before` to `after` made in it, if it has the same lines around each place. */
export function withSameChange(before: string[], after: string[], other: string[]): string | undefined {
  const patch = structuredPatch('', '', textOf(before), textOf(after), '', '', { context: 1 });
  const changed = applyPatch(textOf(other), patch);
  return changed === false ? undefined : changed.slice(0, -1);
}

/** Where a line of `before` is in `after`, unless it was changed or deleted. Both are counted from 1. */
export function sameLine(line: number, before: string[], after: string[]): number | undefined {
  let [was, now] = [0, 0];
  for (const { added, removed, count } of diffArrays(before, after)) {
    if (!added && line <= was + count) return removed ? undefined : now + line - was;
    if (!added) was += count;
    if (!removed) now += count;
  }
  return undefined;
}
