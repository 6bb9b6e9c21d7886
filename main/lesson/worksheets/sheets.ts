import { InputError } from '../../../shared/input-error';
import {
  type Sheet,
  type SheetTasks,
  WORKSHEET_PARTS,
  type WorksheetOrder,
  type WorksheetPart,
} from '../../../shared/lesson/worksheet';
import { seededRandom } from '../../engine/random';
import type { Lesson } from '../lesson';
import { boardTasks } from './board-tasks';
import { tracingTasks } from './tracing-tasks';
import { until } from './until';

export function sheetParts({ chapters }: Lesson): WorksheetPart[] {
  return chapters.flatMap(({ id, name }) =>
    WORKSHEET_PARTS.flatMap((value) => (id === `part-${value}` ? { value, label: name } : [])),
  );
}

export function makeSheets({ chapters }: Lesson, { part, kind, versions, set, copy }: WorksheetOrder): Sheet[] {
  const random = seededRandom(set * 10 + part);
  const chapter = chapters.find(({ id }) => id === `part-${part}`);
  if (!chapter) throw new InputError('This course leaves that part out.');

  // Neighbours with different versions must not have the same task in the same place.
  const used = new Set<string>();
  const fresh = <Task>(draws: (() => Task)[], textOf: (task: Task) => string): Task[] =>
    draws.map((draw, place) => {
      const task = until(draw, (task) => !used.has(`${place} ${textOf(task)}`));
      used.add(`${place} ${textOf(task)}`);
      return task;
    });
  const nextVersion = (): SheetTasks =>
    kind === 'tracing'
      ? { kind, tasks: fresh(tracingTasks(part, random), ({ program }) => String(program)) }
      : { kind, tasks: fresh(boardTasks(part, random), ({ code }) => code) };

  return Array.from({ length: versions }, (_, index) => ({
    title: `${chapter.name}: ${chapter.title}`,
    version: String.fromCharCode('A'.charCodeAt(0) + index),
    set,
    isKey: copy === 'key',
    ...(copy === 'key' ? nextVersion() : withoutAnswers(nextVersion())),
  }));
}

function withoutAnswers({ kind, tasks }: SheetTasks): SheetTasks {
  if (kind === 'boards') return { kind, tasks: tasks.map((task) => ({ ...task, marks: [], answer: '' })) };
  return {
    kind,
    tasks: tasks.map(({ program, calls: [{ call }] }) => ({ program, calls: [{ call, returns: '' }], prints: '' })),
  };
}
