const FORM = /^\d{4}-\d\d-\d\d([T ]([01]\d|2[0-3]):[0-5]\d)?$/;

/** Read as UTC, and written as UTC again, so that every machine shows what the teacher typed. */
const dayOf = (due: string): Date => new Date(`${due.slice(0, 10)}T00:00Z`);

export function isDueDate(text: string): boolean {
  // `Date` takes 31 February for a day in March.
  return FORM.test(text) && dayOf(text).toJSON()?.slice(0, 10) === text.slice(0, 10);
}

/** "Friday 5 March 2027, 23:59". */
export function dueText(due: string): string {
  const day = dayOf(due).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  return [day.replace(',', ''), ...due.split(/[T ]/).slice(1)].join(', ');
}

/** A moment by this machine's clock, in the same form, so that it can be set beside a due date. */
export function momentText(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return dueText(local.toISOString().slice(0, 16));
}
