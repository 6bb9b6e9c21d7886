// Windows writes the names in a zip, and Excel a CSV file, in the machine's code page, and neither says which that is.
import type iconvLite from 'iconv-lite';

/** By the detector's names, with the script that each is for. The Latin ones are in the order that breaks their ties. */
const IN_BOTH = {
  cp1251: 'Cyrillic',
  cp874: 'Thai',
  cp932: 'Han Hiragana Katakana',
  gb18030: 'Han',
  big5hkscs: 'Han',
  cp949: 'Hangul',
};
const LATIN = 'Latin';
/** Each machine has two: one from DOS, which it uses in zips, and one for all else. */
const FAMILIES: Record<'dos' | 'windows', Record<string, string>> = {
  dos: {
    cp850: LATIN,
    cp437: LATIN,
    cp852: LATIN,
    cp857: LATIN,
    cp866: 'Cyrillic',
    cp737: 'Greek',
    cp862: 'Hebrew',
    cp720: 'Arabic',
    ...IN_BOTH,
  },
  windows: {
    cp1252: LATIN,
    cp1250: LATIN,
    cp1254: LATIN,
    cp1253: 'Greek',
    cp1255: 'Hebrew',
    cp1256: 'Arabic',
    ...IN_BOTH,
  },
};
/** Below this, the detector cannot tell the Latin code pages apart. */
const SURE = 0.2;

/** Reads texts that are in one unknown code page. Texts whose bytes differ never come out the same. */
export async function decodeTogether(texts: readonly Buffer[], family: keyof typeof FAMILIES): Promise<string[]> {
  const scripts = FAMILIES[family];
  const pages = Object.keys(scripts);
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // Names are short, and what they have in ASCII would drown the little that tells the languages apart.
  const words = texts.flatMap((text) => text.toString('latin1').match(/[a-z]*(?:[\x80-\xff][@-~]*)+/gi) ?? []);
  const sample = Buffer.from(`${[...new Set(words)].join(' ')}\n`, 'latin1');
  const options = { includeEncodings: pages, noMatchEncoding: pages[0], compatNames: false, ignoreThreshold: true };
  const ranked = chardet.detectAll(sample, options).flatMap(({ encoding, confidence }) => {
    const isUnsure = scripts[encoding ?? ''] === LATIN && confidence < SURE;
    return pages.filter((page) => (isUnsure ? scripts[page] === LATIN : page === encoding));
  });

  const readings = [...new Set([...ranked, ...pages])].flatMap(
    (page) => readingIn(page, scripts[page], texts, iconv) ?? [],
  );
  const [best] = readings.sort((a, b) => a.oddities - b.oddities);
  return best?.texts ?? texts.map((bytes) => bytes.toString('latin1'));
}

/** Nothing if the code page cannot hold these bytes, or makes one text of two. */
function readingIn(
  page: string,
  script: string,
  raw: readonly Buffer[],
  iconv: typeof iconvLite,
): { texts: string[]; oddities: number } | undefined {
  const texts = raw.map((bytes) => iconv.decode(bytes, page));
  const isLossy = new Set(texts).size < new Set(raw.map((bytes) => bytes.toString('latin1'))).size;
  const whole = texts.join('\n');
  if (isLossy || whole.includes('\ufffd')) return undefined;
  return { texts, oddities: whole.match(oddityIn(script))?.length ?? 0 };
}

/** What the wrong code page makes of a name: symbols, another script, half-width kana, a capital inside a word. */
function oddityIn(script: string): RegExp {
  const scripts = script.split(' ').map((each) => `\\p{scx=${each}}`);
  const beyondAscii = '[^\\0-\\x7f]';
  const oddities = [
    `[^\\0-\\x7f${scripts.join('')}\\u3000-\\u301f\\uff01-\\uff5e№\\xa0\\u2013-\\u2026]`,
    '[\\uff61-\\uff9fªºƒ]',
    `(?<=\\p{Ll})(?=${beyondAscii})\\p{Lu}|(?<=${beyondAscii})(?<=\\p{Ll})\\p{Lu}|(?<=${beyondAscii})(?<=\\p{Lu})\\p{Lu}(?=\\p{Ll})`,
    script === LATIN ? `(?<=${beyondAscii}{2})${beyondAscii}` : `(?<=[a-zA-Z])${beyondAscii}|${beyondAscii}(?=[a-z])`,
  ];
  return new RegExp(oddities.join('|'), 'gu');
}
