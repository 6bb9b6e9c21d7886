// A pulled stick and a wiped folder both answer "no such file". What tells them apart is where the folder was last seen.
import { lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import type { Format } from './format';

const SightingSchema = v.object({ path: v.string(), disk: v.number(), identity: v.string() });
type Sighting = v.InferOutput<typeof SightingSchema>;

/** A folder and each one above it, up to the root. */
export type Whereabouts = Sighting[];

/** Kept on the machine's own disk, for an outage that begins before the launch. */
export const WHEREABOUTS: Format<Whereabouts> = {
  name: 'whereabouts',
  version: 1,
  schema: v.array(SightingSchema),
  empty: () => [],
};

/** A new folder may be given the number of a deleted one, but not its time of birth. */
export const identityOf = ({ dev, ino, birthtimeMs }: Stats): string => `${dev} ${ino} ${birthtimeMs}`;

export const statIfThere = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

const isRoot = (path: string): boolean => dirname(path) === path;

export function whereaboutsOf(path: string): Whereabouts {
  const found = statSync(path);
  return [
    { path, disk: found.dev, identity: identityOf(found) },
    ...(isRoot(path) ? [] : whereaboutsOf(dirname(path))),
  ];
}

/**
 * Why a folder that was at `last` should be expected back, if it should. Otherwise what is at its path is the folder
 * itself, perhaps with new numbers, or else its disk is here without it and it has been wiped.
 */
export function whyAway(
  last: Whereabouts,
  { isEmpty, isSameRun }: { isEmpty: boolean; isSameRun: boolean },
): string | undefined {
  const mount = last.find(({ disk }, level) => disk !== last[level + 1]?.disk);
  // Between runs, disks are numbered anew and folders are moved on purpose.
  if (!mount || !(isEmpty || isSameRun)) return undefined;
  const disk = statIfThere(mount.path)?.dev;
  const isMounted = disk !== undefined && (isRoot(mount.path) || disk !== statSync(dirname(mount.path)).dev);
  if (!isMounted) return 'its disk is not connected';
  if (!isEmpty) return undefined;
  if (isSameRun && disk !== mount.disk) return 'another disk is in its place';
  const moved = last.map(newPathOf).find(Boolean);
  return moved && `it has been moved to ${moved}`;
}

function newPathOf({ path, identity }: Sighting): string | undefined {
  const hasIdentity = (other: string): boolean => orNothing(() => identityOf(lstatSync(other))) === identity;
  if (hasIdentity(path)) return undefined;
  return orNothing(() => readdirSync(dirname(path)))
    ?.map((name) => join(dirname(path), name))
    .find(hasIdentity);
}

function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
