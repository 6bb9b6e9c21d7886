// The scratch file of live coding. A step's code is a fragment, so it is given what it needs to run.
import type { Rows } from '../../shared/lesson/rows';
import type { Step } from '../../shared/lesson/step';
import type { ScratchView } from '../../shared/lesson/view';
import { rowsAfter } from './scenes';

const DEFINITION = /^def (\w+)\((.*)\):.*(?:\n+[ \t].*)*/gm;

const listText = (row: readonly number[]): string => `[${row.join(', ')}]`;

function boardText(rows: Rows): string {
  return rows.length === 1 ? `L = ${listText(rows[0])}` : `L = [${rows.map(listText).join(',\n     ')}]`;
}

/** The starter's functions that the code calls and lacks, and those that they call. The starter solves nothing. */
function helpersFor(code: string, starter: string): string[] {
  const isLacking = (name: string): boolean => new RegExp(`\\b${name}\\(`).test(code) && !code.includes(`def ${name}(`);
  const helper = [...starter.matchAll(DEFINITION)].find(([, name]) => isLacking(name))?.[0];
  return helper ? [helper, ...helpersFor(`${code}\n${helper}`, starter)] : [];
}

/** A call of the code's first function, if its parameters are ones that the lesson gives a meaning. */
function trialOf(code: string, width: number): string {
  const [first] = code.matchAll(DEFINITION);
  if (!first) return '';
  const meanings = new Map(Object.entries({ L: 'L', oldL: 'L', i: 'i', N: `${width}` }));
  const required = first[2].split(',').filter((parameter) => /^\s*\w+\s*$/.test(parameter));
  const values = required.map((parameter) => meanings.get(parameter.trim()));
  if (values.includes(undefined)) return '';
  const call = `${first[1]}(${values.join(', ')})`;
  return values.includes('i') ? `[${call} for i in range(${width})]` : call;
}

function openingOf(code: string, rows: Rows, starter: string): string {
  const helpers = helpersFor(code, starter);
  const onlyDefines = code.replace(DEFINITION, '').trim() === '';
  const shown = [...code.matchAll(/^(\w+) = \[/gm)].at(-1)?.[1] ?? 'L';
  const parts = [
    `from csplot import *${/^L = \[/m.test(code) ? '' : `\n${boardText(rows)}`}`,
    // The step's own code is what the room should see first, unless it needs the helpers as soon as it runs.
    ...(onlyDefines ? [code, ...helpers] : [...helpers, code]),
    /^(show|print)\(/m.test(code) ? '' : `show(${shown})`,
  ];
  return `${parts.filter((part) => part !== '').join('\n\n')}\n`;
}

/** What a teacher has typed during one talk. It is never saved. */
export class Scratch {
  readonly #texts = new Map<string, string>();
  #latest: string | undefined;

  constructor(private readonly starter: string) {}

  /** Each step has its own text. One with no code carries on from what was typed last. */
  viewAt(step: Step, shown: Rows): ScratchView {
    const code = (step.liveCode ?? step.code ?? []).join('\n');
    // A step's code is about its own board, which a reveal may have moved on from.
    const rows = code === '' ? shown : rowsAfter(step, {});
    const opening = openingOf(code, rows, this.starter);
    const text = this.#texts.get(step.id) ?? (code === '' ? this.#latest : undefined) ?? opening;
    return { text, opening, trial: trialOf(code, rows[0]?.length ?? 0) };
  }

  edit(step: Step, text: string): void {
    this.#texts.set(step.id, text);
    this.#latest = text;
  }
}
