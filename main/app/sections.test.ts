import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseStored } from '../storage/format';
import { SECTIONS } from './sections';
import { SETTINGS } from './settings';

const SAMPLES = [...SECTIONS, SETTINGS].flatMap((format) =>
  Array.from({ length: format.version }, (_, i) => [`${format.name}-v${i + 1}.json`, format] as const),
);

test('every version of every section, and of the settings, has a sample', () => {
  expect(readdirSync(new URL('samples', import.meta.url)).sort()).toEqual(SAMPLES.map(([name]) => name).sort());
});

test.each(SAMPLES)('%s opens whole', (name, format) => {
  const text = readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
  const { version, data } = JSON.parse(text);
  const opened = parseStored(format, text);
  expect(opened.kind).toBe('whole');
  if (version === format.version) expect(opened.value).toMatchObject(data);
});
