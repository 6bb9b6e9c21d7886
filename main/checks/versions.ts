import type { Definition, Setting, Sizing } from './protocol';

/** A function, together with a choice among the definitions of the functions that it calls. */
export interface Version {
  definition: Definition;
  /** The definitions to put back, by name, in place of those that the file ends with. */
  bindings: Record<string, number>;
  /** Those same definitions. Empty for the file as it ends. */
  overwritten: Definition[];
  /** It, and every function that it can call. */
  reached: Definition[];
  setting?: Setting;
  sizing?: Sizing;
}

const MOST_VERSIONS = 24;

type Choice = (name: string) => Definition;

/** Only the names that a function can reach matter, which keeps the number of distinct versions small. */
function versionFrom(name: string, choose: Choice, history: Map<string, Definition[]>): Version {
  const names = new Set([name]);
  for (const next of names) for (const used of choose(next).uses) if (history.has(used)) names.add(used);
  const reached = [...names].map(choose);
  const overwritten = reached.filter((chosen) => chosen !== history.get(chosen.name)?.at(-1));
  const bindings = Object.fromEntries(overwritten.map((chosen) => [chosen.name, chosen.id]));
  return { definition: choose(name), bindings, overwritten, reached };
}

/**
 * The ways in which each function has stood, by name, the file's last word first. Then come the file as it was just
 * before each redefinition, and the finished file with one earlier definition put back, the most recent first.
 */
export function versionsByName(definitions: readonly Definition[]): Map<string, Version[]> {
  const history = new Map<string, Definition[]>();
  for (const definition of definitions) {
    if (!definition.stub) history.set(definition.name, [...(history.get(definition.name) ?? []), definition]);
  }
  const all = (name: string): Definition[] => history.get(name) ?? [];
  const last: Choice = (name) => all(name)[all(name).length - 1];
  const replacements = [...history.values()]
    .flatMap((list) => list.slice(1).map((next, index) => ({ old: list[index], next })))
    .sort((a, b) => b.next.id - a.next.id)
    .slice(0, 2 * MOST_VERSIONS);
  const choices = replacements.flatMap(({ old, next }): Choice[] => [
    (name) => all(name).findLast(({ id }) => id < next.id) ?? all(name)[0],
    (name) => (name === old.name ? old : last(name)),
  ]);

  const versionsOf = (name: string): Version[] => {
    const versions = [last, ...choices].map((choose) => versionFrom(name, choose, history));
    const distinct = new Map(versions.map((version) => [String(version.overwritten.map(({ id }) => id)), version]));
    return [...distinct.values()].slice(0, MOST_VERSIONS);
  };
  return new Map([...history.keys()].map((name) => [name, versionsOf(name)]));
}
