import { stringify } from 'csv-stringify/sync';

/** Moodle's headings, in the order of its grading table, for an assignment with comments and no groups. */
export const HEADINGS = {
  en: 'Identifier|Full name|Email address|Status|Grade|Maximum grade|Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments',
  de: 'ID|Vollständiger Name|E-Mail-Adresse|Status|Bewertung|Bestwertung|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)|Feedback als Kommentar',
  ja: 'ID|氏名|メールアドレス|ステータス|評点|最大評点|評点を変更できます|最終更新日時 (提出)|最終更新日時 (評定)|フィードバックコメント',
};

/** A worksheet's text, from lines with a bar between their cells. */
export const worksheetOf = (lines: string[], delimiter = ',') =>
  stringify(
    lines.map((line) => line.split('|')),
    { delimiter },
  );
