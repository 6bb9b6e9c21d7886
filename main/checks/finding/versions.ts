// Students paste each new version of a function below the last, or give it the next number. Any version may count.
import type { Definition } from '../running/protocol';

/** A choice among the definitions of some functions, and of all that they call. */
export interface Version {
  /** The first of the functions. */
  definition: Definition;
  /** Every function that can be called. */
  reached: Definition[];
  /** The definitions that take the place of those that the file ends with, by name. Empty for the file as it ends. */
  replacements: Map<string, Definition>;
}

const MOST_VERSIONS = 24;

type Choice = (name: string) => Definition | undefined;

/** `mutate5` is a numbered `mutate`. */
const unnumbered = (name: string): string => name.replace(/_?\d+$/, '');
/** It can be told the row, the light and the click, and has no room for a grid's coordinates. */
const couldBeRule = ({ accepted }: Definition): boolean => accepted === 3;

export class Versions {
  private readonly history = new Map<string, Definition[]>();
  private readonly choices: Choice[];

  constructor(definitions: readonly Definition[]) {
    const written = definitions.filter(({ stub }) => !stub);
    for (const definition of written) {
      if (!this.history.get(definition.name)?.push(definition)) this.history.set(definition.name, [definition]);
    }
    const all = (name: string): Definition[] => this.history.get(name) ?? [];
    const redefinitions = [...this.history.values()]
      .flatMap((list) => list.slice(1).map((next, index) => ({ old: list[index], next })))
      .sort((a, b) => b.next.id - a.next.id)
      .slice(0, 2 * MOST_VERSIONS);
    const numbered = written.filter((rule) => couldBeRule(rule) && rule.name !== unnumbered(rule.name));
    this.choices = [
      this.last,
      ...redefinitions.flatMap(({ old, next }): Choice[] => [
        (name) => all(name).findLast(({ id }) => id < next.id) ?? all(name)[0],
        (name) => (name === old.name ? old : this.last(name)),
      ]),
      ...numbered
        .slice(-MOST_VERSIONS)
        .reverse()
        .map(
          (rule): Choice =>
            (name) =>
              unnumbered(name) === unnumbered(rule.name) ? rule : this.last(name),
        ),
    ];
  }

  get names(): string[] {
    return [...this.history.keys()];
  }

  readonly last: Choice = (name) => this.history.get(name)?.at(-1);

  /**
   * The ways in which these functions have stood, the file's last word first. Then come the file as it was just before
   * each redefinition, the finished file with one earlier definition put back, and each numbered rule in place of the
   * one that is called. The most recent come first.
   */
  of(...names: string[]): Version[] {
    const distinct = new Map<string, Version>();
    for (const choose of this.choices) {
      const version = this.chosenBy(choose, names);
      const key = String([...(version?.replacements.values() ?? [])].map(({ id }) => id));
      if (version && version.definition.name === names[0] && !distinct.has(key)) distinct.set(key, version);
    }
    return [...distinct.values()].slice(0, MOST_VERSIONS);
  }

  /** Only the names that can be reached matter, which keeps the number of distinct versions small. */
  private chosenBy(choose: Choice, roots: string[]): Version | undefined {
    const names = new Set(roots);
    const reached: Definition[] = [];
    const replacements = new Map<string, Definition>();
    for (const name of names) {
      const chosen = choose(name);
      if (!chosen) continue;
      reached.push(chosen);
      if (chosen !== this.last(name)) replacements.set(name, chosen);
      for (const used of chosen.uses) names.add(used);
    }
    return reached[0] && { definition: reached[0], reached, replacements };
  }
}

export function bindingsOf({ replacements }: Version): Record<string, number> | undefined {
  return replacements.size > 0 ? Object.fromEntries([...replacements].map(([name, { id }]) => [name, id])) : undefined;
}

/** The text of all that it can call. It helps to name a mistake or to tell that there was an attempt, and earns nothing. */
export const codeOf = ({ reached }: Version): string => reached.map(({ code }) => code).join('\n');
