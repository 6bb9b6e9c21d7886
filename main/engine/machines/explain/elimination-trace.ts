// Gauss and Jordan's elimination modulo 2 as on a blackboard, for a machine's lights or a board's. The solvers take short cuts.
import type { EquationTable, RowRole } from '../../../../shared/lights/equation-table';
import type { Machine } from '../../../../shared/machines/machine';

export interface Equation {
  /** The light that it was first written for. */
  light: number;
  /** 1 for each press that it adds up, and last what they must add up to. */
  entries: number[];
  /** 1 for each light whose own equation has been added into it. */
  sources: number[];
}

export interface ColumnStep {
  column: number;
  /** Missing if the press is free. The pivot is moved up to `row` from `foundAt`, and then added to the `targets`. */
  pivot?: { row: number; foundAt: number; targets: number[] };
  /** The equations before and after that adding. */
  before: Equation[];
  after: Equation[];
}

export interface EliminationTrace {
  start: Equation[];
  steps: ColumnStep[];
  end: Equation[];
  /** How many presses nothing decides. */
  free: number;
  /** A row that ends by saying 0 = 1. */
  impossible?: number;
}

export const sideOf = ({ entries }: Equation): number => entries[entries.length - 1];

export function traceElimination({ lights, buttons }: Machine): EliminationTrace {
  const start = lights.map((wanted, light) => ({
    light,
    entries: [...buttons.map((wires) => Number(wires.includes(light))), wanted],
    sources: lights.map((_, other) => Number(other === light)),
  }));
  let now = start;
  let used = 0;
  const steps = buttons.map((_, column): ColumnStep => {
    const foundAt = now.findIndex(({ entries }, row) => row >= used && entries[column]);
    if (foundAt < 0) return { column, before: now, after: now };
    const row = used++;
    const before = now.with(foundAt, now[row]).with(row, now[foundAt]);
    const targets = [...before.keys()].filter((other) => other !== row && before[other].entries[column]);
    now = before.map((equation, other) => (targets.includes(other) ? added(equation, before[row]) : equation));
    return { column, pivot: { row, foundAt, targets }, before, after: now };
  });
  const impossible = [...now.keys()].find((row) => row >= used && sideOf(now[row]));
  return { start, steps, end: now, free: buttons.length - used, impossible };
}

function added({ light, entries, sources }: Equation, other: Equation): Equation {
  return {
    light,
    entries: entries.map((entry, index) => entry ^ other.entries[index]),
    sources: sources.map((source, index) => source ^ other.sources[index]),
  };
}

/** The rows that have each role. */
export type Roles = Partial<Record<RowRole, number[]>>;

/** The rows of an `EquationTable`, each named for its light. */
export function tableRows(equations: Equation[], roles: Roles): EquationTable['rows'] {
  const roleOf = (row: number): RowRole | undefined =>
    (Object.keys(roles) as RowRole[]).find((role) => roles[role]?.includes(row));
  return equations.map(({ light, entries }, row) => ({ name: light, entries: entries.join(''), role: roleOf(row) }));
}
