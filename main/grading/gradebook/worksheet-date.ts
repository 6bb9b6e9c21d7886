// Moodle writes a date in the teacher's language, as in "Freitag, 5. März 2027, 14:30". The names of months and days
// come from the runtime's own locale data, and each language that knows the month's name gives its reading.
import { isDueDate } from '../../../shared/course/due';
import { folded } from '../../../shared/grading/fold';

const LANGUAGES =
  'en af ar ar-JO bg bn ca cs da de de-AT el es et fa fi fil fr gl he hi hr hu id is it ja ko lt lv mk ms nb nl nn ' +
  'pl pt ro ru sk sl sq sr sr-Latn sv sw ta th tr uk ur vi zh zh-TW';

const TIME = /(?<![\d.:/])(\d{1,2})(?:[:.]| ?[h时時시] ?)(\d\d)(?::\d\d)?(?![\d:/]|\.\d)/g;
/** What may stand beside a time without saying which half of the day it is in. Any other word might. */
const BEFORE_TIME = /(^|\d| (at|a|as|la|las|les|alle|um|om|kl|klo|o|v|d|в|о|г|р|日|일)) $/;
const AFTER_TIME = /^(uhr|uur|h|hs|hrs|分|분|น)?$/;
/** A server may write these whatever its language, or where the runtime's own data has another word. */
const COMMON_HALVES = { am: 0, pm: 12, 오전: 0, 오후: 12 };

const GREGORIAN = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };

/** For each name, its number: a month from 1, a day of the week from 0 for Sunday, or the hours that it adds. */
type Names = [name: string, number: number][];
interface Language {
  months: Names;
  weekdays: Names;
  halves: Names;
}

/** Words and numbers with one space around each, so that a name is found only whole. "p. m." is "p m". */
function spaced(text: string): string {
  // Hebrew joins its "in" to the month, and no month or day begins with that letter.
  const parts =
    folded(text)
      .replaceAll(' ב', ' ')
      .match(/\p{sc=Han}|[\p{L}\p{M}]+|\d+/gu) ?? [];
  return ` ${parts.map((part) => `${part.replace(/^0+(?=\d)/, '')} `).join('')}`;
}

function languageOf(locale: string): Language {
  const namesOf = (dates: number[], type: string, ...styles: Intl.DateTimeFormatOptions[]): [string, Date][] =>
    styles.flatMap((style) => {
      const format = new Intl.DateTimeFormat(locale, { ...style, ...GREGORIAN });
      // Alone, a month may have a word after its number, as in 3月.
      const isAlone = Object.keys(style).length === 1;
      const nameOf = (date: number): string =>
        isAlone ? format.format(date) : (format.formatToParts(date).find((part) => part.type === type)?.value ?? '');
      return dates.map((date): [string, Date] => [spaced(nameOf(date)), new Date(date)]);
    });
  const numbered = (names: [string, Date][], numberOf: (date: Date) => number): Names =>
    names
      .filter(([name]) => /\p{L}/u.test(name))
      .map(([name, date]): Names[number] => [name, numberOf(date)])
      .sort(([a], [b]) => b.length - a.length);
  const [months, days] = [12, 7].map((length) => Array.from({ length }, (_, at) => at));
  const monthStyles = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' as const }]);
  const firsts = months.map((month) => Date.UTC(2027, month, 1));
  const week = days.map((day) => Date.UTC(2027, 0, day + 1));
  const hours = [9, 21].map((hour) => Date.UTC(2027, 0, 1, hour));
  const halves = numbered(
    namesOf(hours, 'dayPeriod', { hour: 'numeric', hour12: true }),
    (date) => date.getUTCHours() - 9,
  );
  return {
    months: numbered(namesOf(firsts, 'month', ...monthStyles), (date) => date.getUTCMonth() + 1),
    weekdays: numbered(namesOf(week, 'weekday', { weekday: 'long' }), (date) => date.getUTCDay()),
    halves: [
      ...halves,
      ...halves.map(([name, hours]): Names[number] => [` ${name.replaceAll(' ', '')} `, hours]),
      ...Object.entries(COMMON_HALVES).map(([name, hours]): Names[number] => [spaced(name), hours]),
    ],
  };
}

let languages: Language[] | undefined;

/** Whether a text holds a year and a time of day, in whatever language. */
export function looksLikeDate(text: string): boolean {
  const plain = withPlainDigits(text);
  return /(?<!\d)\d{4}(?!\d)|\d[./-]\d+[./-]\d/.test(plain) && plain.search(TIME) >= 0;
}

const withPlainDigits = (text: string): string =>
  text.normalize('NFKC').replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

/**
 * Each text as `2027-03-05T14:30`, or nothing where it has no reading or more than one. They are of one file, so a
 * 25/03/2027 among them settles what 05/03/2027 is.
 */
export function readDates(texts: readonly string[]): (string | undefined)[] {
  const readings = texts.map(readingsOf);
  const orders = new Set(readings.flatMap((each) => (each.length === 1 ? (each[0].order ?? []) : [])));
  return readings.map((each) => {
    const fitting = orders.size === 1 ? each.filter(({ order }) => !order || orders.has(order)) : each;
    return new Set(fitting.map(({ time }) => time)).size === 1 ? fitting[0].time : undefined;
  });
}

interface Reading {
  time: string;
  /** For a date of numbers alone that ends with its year. */
  order?: 'day first' | 'month first';
}

function readingsOf(text: string): Reading[] {
  const plain = withPlainDigits(text).replace(/(?<=\d)T(?=\d)/, ' ');
  const [time, another] = plain.matchAll(TIME);
  if (!time || another) return [];
  const [before, after] = [plain.slice(0, time.index), plain.slice(time.index + time[0].length)];
  const numeric = /(?<!\d)(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d)/.exec(before);
  const words = spaced(numeric ? before.replace(numeric[0], ' ') : before);

  languages ??= LANGUAGES.split(' ').map(languageOf);
  const readings = languages.flatMap((language) => {
    if (!numeric && take(language.months, words)[0] === undefined) return [];
    const [weekday, rest] = take(language.weekdays, words);
    const clock = clockIn(language, Number(time[1]), time[2], rest, spaced(after));
    const days = numeric ? daysOfNumbers(numeric) : dayOfWords(language, rest);
    return days.flatMap(({ day, order }) => {
      const reading = { time: `${day}T${clock}`, order, knowsWeekday: weekday !== undefined };
      const fits = weekday === undefined || new Date(`${day}T00:00Z`).getUTCDay() === weekday;
      return clock && /^20/.test(day) && isDueDate(reading.time) ? [{ ...reading, fits }] : [];
    });
  });
  // A language that knows the day of the week too is the text's own: listopad is October in Croatian, and November in Czech.
  const own = readings.some(({ knowsWeekday }) => knowsWeekday)
    ? readings.filter((each) => each.knowsWeekday)
    : readings;
  return [...new Map(own.filter(({ fits }) => fits).map((each) => [`${each.time} ${each.order}`, each])).values()];
}

/** The number of the first of the names that the words hold, and the words without it. */
function take(names: Names, words: string): [number | undefined, string] {
  const [name, number] = names.find(([name]) => words.includes(name)) ?? [];
  return [number, name ? words.replace(name, ' ') : words];
}

function clockIn(
  { halves, months }: Language,
  hour: number,
  minute: string,
  before: string,
  after: string,
): string | undefined {
  const [trailing, unknown] = take(halves, after);
  // Hungarian and the languages of East Asia say it before the time.
  const half = trailing ?? halves.find(([name]) => before.endsWith(name))?.[1];
  const isPlainBefore = half !== undefined || BEFORE_TIME.test(take(months, before)[1].normalize());
  const isPlain =
    hour === 0 || hour > 12 ? !/\d/.test(unknown) : isPlainBefore && AFTER_TIME.test(unknown.trim().normalize());
  if (!isPlain || (half === 0 && hour > 12)) return undefined;
  return `${twoDigits(half === undefined ? hour : (hour % 12) + half)}:${minute}`;
}

type Day = Pick<Reading, 'order'> & { day: string };
const twoDigits = (number: number | string): string => String(number).padStart(2, '0');
const dayOf = (...[year, month, day]: (number | string)[]): string => `${year}-${twoDigits(month)}-${twoDigits(day)}`;

function daysOfNumbers([, first, separator, second, last]: RegExpExecArray): Day[] {
  if (first.length === 4) return [{ day: dayOf(first, second, last) }];
  const dayFirst: Day = { day: dayOf(last, second, first), order: 'day first' };
  // Nobody who writes the month first puts dots between.
  return separator === '.' ? [dayFirst] : [dayFirst, { day: dayOf(last, first, second), order: 'month first' }];
}

function dayOfWords({ months }: Language, words: string): Day[] {
  const [month, rest] = take(months, words);
  const numbers = (rest.match(/\d+/g) ?? []).sort((a, b) => b.length - a.length);
  return month && numbers.length === 2 ? [{ day: dayOf(numbers[0], month, numbers[1]) }] : [];
}
