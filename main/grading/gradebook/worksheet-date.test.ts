import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDates } from './worksheet-date';

test.each([
  'Friday, 5 March 2027, 2:30 PM',
  'Friday, March 5, 2027, 2:30 PM',
  'Friday, 5 March 2027, 02:30 pm',
  'Freitag, 5. März 2027, 14:30',
  'vendredi 5 mars 2027, 14:30',
  'vendredi 5 mars 2027 à 14h30',
  'viernes, 5 de marzo de 2027, 14:30',
  'viernes, 5 de marzo de 2027, 2:30 p. m.',
  'sexta, 5 mar 2027, 14:30',
  'sexta-feira, 5 mar. 2027, 14:30',
  'divendres, 5 de març 2027, 14:30',
  'venerdì, 5 marzo 2027, 14:30',
  'vrijdag, 5 maart 2027, 14:30',
  'piątek, 5 marca 2027, 14:30',
  'Pátek, 5. března 2027, 14.30',
  'perjantaina 5. maaliskuuta 2027, 14.30',
  '2027. március 5., péntek, 14:30',
  '5 Mart 2027, Cuma, 2:30 ÖS',
  'пятница, 5 марта 2027, 14:30',
  'Пятница, 5 Март 2027, 14:30',
  'Παρασκευή, 5 Μαρτίου 2027, 2:30 μμ',
  'الجمعة، ٥ مارس ٢٠٢٧، ٢:٣٠ م',
  'Thứ Sáu, 5 tháng 3 2027, 2:30 PM',
  '2027年 03月 5日(金曜日) 14:30',
  '2027年03月5日 星期五 14:30',
  '2027年3月5日 星期五 下午2:30',
  '금요일, 5 3월 2027, 2:30 PM',
  '2027년 3월 5일 금요일 오후 2:30',
  'יום שישי, 5 במרץ 2027, 14:30',
  '2027-03-05 14:30:59',
  '2027-03-05T14:30',
  '05.03.2027 14:30',
  'Friday, 05/03/2027 14:30',
])('%s is 5 March 2027 at 14:30', (text) => {
  expect(readDates([text])).toEqual(['2027-03-05T14:30']);
});

test.each([
  ['Friday, 5 March 2027, 12:05 AM', '2027-03-05T00:05'],
  ['Friday, 5 March 2027, 12:05 PM', '2027-03-05T12:05'],
  ['Freitag, 5. März 2027, 09:05 Uhr', '2027-03-05T09:05'],
  ['2027년 3월 5일 금요일, 09:05', '2027-03-05T09:05'],
  ['pátek, 5. listopadu 2027, 14:30', '2027-11-05T14:30'],
  ['utorak, 5. listopada 2027., 14:30', '2027-10-05T14:30'],
])('%s is %s', (text, time) => {
  expect(readDates([text])).toEqual([time]);
});

test.each([
  ['a day and a month that could be swapped', '05/03/2027 14:30'],
  ['a month of two languages', '5 listopada 2027, 14:30'],
  ['the wrong day of the week', 'Monday, 5 March 2027, 2:30 PM'],
  ['a day that there is not', '31 February 2027, 14:30'],
  ['a word that may mean the afternoon', '5 March 2027, 2:30 xy'],
  ['another calendar', 'วันศุกร์, 5 มีนาคม 2570, 14:30'],
  ['a year of two digits', '5.3.27 14:30'],
  ['a time zone', '2027-03-05T14:30+02:00'],
  ['no time', '5 March 2027'],
  ['a spreadsheet’s number', '46451.604'],
])('a date with %s is not read', (_, text) => {
  expect(readDates([text])).toEqual([undefined]);
});

test('one date of a file settles the order of day and month in the others, unless another contradicts it', () => {
  expect(readDates(['05/03/2027 14:30', '25/03/2027 9:00'])[0]).toBe('2027-03-05T14:30');
  expect(readDates(['05/03/2027 2:30 PM', '03/25/2027 9:00 AM'])[0]).toBe('2027-05-03T14:30');
  expect(readDates(['05/03/2027 14:30', '25/03/2027 9:00', '03/25/2027 9:00'])[0]).toBeUndefined();
});

test('whatever the language and the clock, a date is read rightly or not at all', () => {
  const locales =
    'en-US en-GB de fr es pt-BR it nl pl cs hr ru uk tr el fi sv da hu ro ja ko zh zh-TW he ar-EG vi id hi';
  const minutes = fc.integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2040, 0) / 60_000 });
  let [all, read] = [0, 0];
  fc.assert(
    fc.property(fc.constantFrom(...locales.split(' ')), minutes, fc.boolean(), (locale, minute, isOf12) => {
      const date = new Date(minute * 60_000);
      const day = date.toLocaleDateString(locale, { dateStyle: 'full', timeZone: 'UTC' });
      const time = date.toLocaleTimeString(locale, {
        timeStyle: 'short',
        timeZone: 'UTC',
        hourCycle: isOf12 ? 'h12' : 'h23',
      });
      const [reading] = readDates([`${day}, ${time}`]);
      expect([undefined, date.toISOString().slice(0, 16)], `${day}, ${time}`).toContain(reading);
      all++;
      if (reading) read++;
    }),
    { numRuns: 600 },
  );
  expect(read / all).toBeGreaterThan(0.9);
});
