import { MISTAKES } from '../../../shared/checks/mistakes';
import type { CheckResult, Drawing, Origin, Report } from '../../../shared/checks/report';
import type { Rows } from '../running/values';
import { messageWithLine } from './message-with-line';

const INDENT = ' '.repeat(21);

/** As it is seen, with row 0 last. The clicked light is in brackets. */
function picture(rows: Rows | string, click?: { x: number; y: number }): string[] {
  if (typeof rows === 'string') return [rows];
  const mark = (light: number): string => (light === 1 ? '#' : light === 0 ? '.' : '?');
  return rows
    .map((row, y) =>
      row.map((light, x) => (click?.x === x && click.y === y ? `[${mark(light)}]` : ` ${mark(light)} `)).join(''),
    )
    .reverse();
}

function sideBySide(columns: string[][]): string[] {
  const widths = columns.map((lines) => Math.max(...lines.map((line) => line.length)) + 4);
  const height = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((lines, at) => (lines[row] ?? '').padEnd(widths[at]))
      .join('')
      .trimEnd(),
  );
}

/** A drawn failure as lines of plain text. A wrong call has none: its message says it all. */
export function drawingLines(drawing: Drawing): string[] {
  if (drawing.kind === 'call') return [];
  if (drawing.kind === 'shares') {
    const rows = drawing.actual.map((row) => row.map((share) => `${share.toFixed(1)}%`.padStart(7)).join(''));
    return [`${drawing.caption} (${drawing.expected}% is fair):`, ...rows.reverse()];
  }
  return sideBySide([
    ['before', ...picture(drawing.before, drawing.click)],
    ['should be', ...picture(drawing.expected)],
    ['was', ...picture(drawing.actual)],
  ]);
}

export const originLines = ({ line, call }: Origin): string[] => [
  `The first wrong light got its value on line ${line}, in the call ${call}.`,
];

function checkLines(name: string, { status, message, mistake, drawing, line, origin }: CheckResult): string[] {
  const details = [
    ...(drawing ? drawingLines(drawing) : []),
    ...(origin ? originLines(origin) : []),
    ...(mistake ? [`${MISTAKES[mistake].title}. ${MISTAKES[mistake].advice}`] : []),
  ];
  return [
    `${name.padEnd(11)} ${status.padEnd(9)}${messageWithLine({ message, line })}`,
    ...details.map((text) => INDENT + text),
  ];
}

/** A report for a terminal. */
export function reportText({
  concerns,
  checks,
  unscored,
  notes,
  warnings = [],
  score,
  outOf,
  unjudged,
}: Report): string {
  const failed = Object.entries(unscored).filter(([, { status }]) => status === 'fail');
  return [
    ...(concerns.length > 0 ? [...concerns.map((concern) => `concern: ${concern}`), ''] : []),
    ...Object.entries(checks).flatMap(([id, result]) => checkLines(id, result)),
    '',
    ...(failed.length > 0 ? ['For no points:', ...failed.flatMap(([id, result]) => checkLines(id, result)), ''] : []),
    ...notes.filter((note) => !concerns.includes(note)).map((note) => `note: ${note}`),
    ...warnings.map((warning) => `warning: ${warning}`),
    unjudged
      ? `score: not judged (the checks that could run give ${score} of ${outOf})`
      : `score: ${score} of ${outOf}`,
  ].join('\n');
}
