// Three-way merging of one student's marks. Each line, check and comment is merged by itself, so two people who mark
// different things for one student never meet.
import { isSameNote, type Note } from '../../../shared/grading/file-marks';
import type { Marks } from '../../../shared/grading/student';
import { isSame } from '../saved/patch';

/** One thing that a person decides: a field of the marks, or one `id` within it. */
export interface Item {
  field: keyof Marks;
  id?: string;
  /** Undefined where it is not marked. */
  value: unknown;
}

export interface Clash {
  /** The same each time that these marks are merged. */
  name: string;
  ours: Item;
  theirs: Item;
}

/** By name. An empty comment and an unticked box are no marks. */
function itemsOf({ notes = [], byHand = {}, checkPoints = {}, ...rest }: Marks): Map<string, Item> {
  const items: Item[] = [
    ...Object.entries(rest).map(([field, value]) => ({ field: field as keyof Marks, value })),
    ...Object.entries(byHand).map(([id, value]) => ({ field: 'byHand' as const, id, value })),
    ...Object.entries(checkPoints).map(([id, value]) => ({ field: 'checkPoints' as const, id, value })),
    ...notes.map((value) => ({ field: 'notes' as const, id: value.id, value })),
  ];
  const marked = items.filter(
    ({ field, value }) => value !== undefined && value !== false && (value !== '' || field !== 'comment'),
  );
  return new Map(marked.map((item) => [`${item.field} ${item.id ?? ''}`, item]));
}

function marksOf(items: Iterable<Item>): Marks {
  const marks: Record<string, unknown> = {};
  const notes: Note[] = [];
  for (const { field, id, value } of items) {
    if (value === undefined) continue;
    if (field === 'notes') notes.push(value as Note);
    else marks[field] = id === undefined ? value : { ...(marks[field] as object), [id]: value };
  }
  return { ...marks, ...(notes.length > 0 && { notes }) };
}

export interface Merging {
  base: Marks;
  ours: Marks;
  theirs: Marks;
  /** Their changes to these fields are put to the teacher, even if ours are as they were. */
  doubted?: (field: keyof Marks) => boolean;
  /** Whether their side of a clash has been chosen. */
  takesTheirs?: (name: string) => boolean;
}

export function mergeMarks({ doubted, takesTheirs, ...sides }: Merging): { marks: Marks; clashes: Clash[] } {
  const [base, merged, theirs] = [sides.base, sides.ours, sides.theirs].map(itemsOf);
  const clashes: Clash[] = [];
  let isChanged = false;
  for (const [name, item] of new Map([...base, ...theirs])) {
    const [was, our, their] = [base, merged, theirs].map((items) => items.get(name)?.value);
    if (isSame(was, their) || isSame(our, their)) continue;
    const taken = { ...item, value: their };
    // Two people who give one line the same comment have made one comment, and it must not be deducted twice.
    const twin =
      item.field === 'notes' && their && !our
        ? [...merged].find(
            ([, { field, value }]) => field === 'notes' && value && isSameNote(value as Note, their as Note),
          )
        : undefined;
    if (twin && (twin[1].value as Note).deduction === (their as Note).deduction) continue;
    if (twin || !isSame(was, our) || doubted?.(item.field)) {
      clashes.push({ name, ours: twin?.[1] ?? { ...item, value: our }, theirs: taken });
      if (!takesTheirs?.(name)) continue;
    }
    merged.set(twin?.[0] ?? name, taken);
    isChanged = true;
  }
  return { marks: isChanged ? marksOf(merged.values()) : sides.ours, clashes };
}
