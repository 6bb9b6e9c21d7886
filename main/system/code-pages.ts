// Windows writes the names in a zip in its machine's code page, and does not say which that is.
import type iconvLite from 'iconv-lite';

/** By the detector's names, with the script that each is for. The Latin ones are in the order that breaks their ties. */
const SCRIPTS = {
  cp850: 'Latin',
  cp437: 'Latin',
  cp852: 'Latin',
  cp857: 'Latin',
  cp866: 'Cyrillic',
  cp1251: 'Cyrillic',
  cp737: 'Greek',
  cp862: 'Hebrew',
  cp720: 'Arabic',
  cp874: 'Thai',
  cp932: 'Han Hiragana Katakana',
  gb18030: 'Han',
  big5hkscs: 'Han',
  cp949: 'Hangul',
} as const;
type CodePage = keyof typeof SCRIPTS;
const CODE_PAGES = Object.keys(SCRIPTS) as CodePage[];
const DETECTION = { includeEncodings: CODE_PAGES, noMatchEncoding: 'cp850', compatNames: false, ignoreThreshold: true };

/** Reads texts that are in one unknown code page. Texts whose bytes differ never come out the same. */
export async function decodeTogether(texts: readonly Buffer[]): Promise<string[]> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // Names are short, and what they have in ASCII would drown the little that tells the languages apart.
  const words = texts.flatMap((text) => text.toString('latin1').match(/[a-z]*(?:[\x80-\xff][@-~]*)+/gi) ?? []);
  const sample = Buffer.from(`${[...new Set(words)].join(' ')}\n`, 'latin1');
  const ranked = chardet
    .detectAll(sample, DETECTION)
    .map(({ encoding }) => encoding as CodePage)
    .filter((page) => CODE_PAGES.includes(page))
    // The detector cannot tell the Latin ones apart from a few names.
    .flatMap((page) => (SCRIPTS[page] === 'Latin' ? CODE_PAGES.filter((each) => SCRIPTS[each] === 'Latin') : page));

  const readings = [...new Set([...ranked, ...CODE_PAGES])].flatMap((page) => readingIn(page, texts, iconv) ?? []);
  return readings.reduce((best, reading) => (reading.oddities < best.oddities ? reading : best)).texts;
}

/** Nothing if the code page cannot hold these bytes, or makes one text of two. Code page 437 always gives a reading. */
function readingIn(
  page: CodePage,
  raw: readonly Buffer[],
  iconv: typeof iconvLite,
): { texts: string[]; oddities: number } | undefined {
  const texts = raw.map((bytes) => iconv.decode(bytes, page));
  const isLossy = new Set(texts).size < new Set(raw.map((bytes) => bytes.toString('latin1'))).size;
  const whole = texts.join('\n');
  if (isLossy || whole.includes('\ufffd')) return undefined;
  return { texts, oddities: whole.match(oddityIn(page))?.length ?? 0 };
}

/** What the wrong code page makes of a name: symbols, another script, half-width kana, a capital inside a word. */
function oddityIn(page: CodePage): RegExp {
  const scripts = SCRIPTS[page].split(' ').map((script) => `\\p{scx=${script}}`);
  const beyondAscii = '[^\\0-\\x7f]';
  const oddities = [
    `[^\\0-\\x7f${scripts.join('')}\\u3000-\\u301f\\uff01-\\uff5e№]`,
    '[\\uff61-\\uff9fªºƒ]',
    `(?<=\\p{Ll})(?=${beyondAscii})\\p{Lu}|(?<=${beyondAscii})(?<=\\p{Ll})\\p{Lu}|(?<=${beyondAscii})(?<=\\p{Lu})\\p{Lu}(?=\\p{Ll})`,
    SCRIPTS[page] === 'Latin'
      ? `(?<=${beyondAscii}{2})${beyondAscii}`
      : `(?<=[a-zA-Z])${beyondAscii}|${beyondAscii}(?=[a-z])`,
  ];
  return new RegExp(oddities.join('|'), 'gu');
}
