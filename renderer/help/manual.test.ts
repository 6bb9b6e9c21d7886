import { existsSync } from 'node:fs';
import { Lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { pageAt, search, sectionsOf, SHELVES, STUDENT_SHELVES } from './manual';
import { anchorOf, follow, renderMarkdown } from './markdown';

const library = {
  hasPage: (path: string) => ['a.md', 'commands/b.md'].includes(path),
  imageUrl: (path: string) => (path === 'images/c.png' ? '/assets/c.png' : undefined),
};

test.each([
  ['[up](../a.md#the-top)', '<a href="#a.md#the-top">up</a>'],
  ['[here](#below)', '<a href="#commands/b.md#below">here</a>'],
  ['[source](../../main/app/main.ts)', 'source'],
  ['[OEIS](https://oeis.org/A159257)', 'OEIS (https://oeis.org/A159257)'],
  ['[run](javascript:alert(1))', 'run'],
  ['![A "board"](../images/c.png)', '<img src="/assets/c.png" alt="A &#34;board&#34;">'],
  ['![remote](https://example.org/c.png)', ''],
  ['a <b>tag</b>', 'a &#60;b&#62;tag&#60;/b&#62;'],
])('%s', (markdown, html) => {
  expect(renderMarkdown(markdown, 'commands/b.md', library)).toBe(`<p>${html}</p>\n`);
});

test("anchors are GitHub's", () => {
  expect(anchorOf('`solve` and `--time-limit`, at 5x5?')).toBe('solve-and---time-limit-at-5x5');
});

test('every link in the docs leads to a file, and to a heading in it', () => {
  const broken: string[] = [];
  for (const page of SHELVES.flatMap(({ pages }) => pages)) {
    walkTokens(Lexer.lex(page.markdown), (token) => {
      if ((token.type !== 'link' && token.type !== 'image') || /^\w+:/.test(token.href)) return;
      const { path = '', anchor } = follow(token.href, page.path);
      const exists = existsSync(new URL(token.href, new URL(`../../docs/${page.path}`, import.meta.url)));
      const anchored = !path.endsWith('.md') || sectionsOf(pageAt(path)).some((section) => section.anchor === anchor);
      if (!exists || !anchored) broken.push(`${page.path}: ${token.href}`);
    });
  }
  expect(broken).toEqual([]);
});

test('search wants every word, in any case, and puts headings first', () => {
  expect(search('POLICY file')[0]).toMatchObject({ page: { path: 'administrators.md' }, anchor: 'the-policy-file' });
  expect(search('policy xylophone')).toEqual([]);
});

test.each([
  'undo',
  'undo play',
  'redo',
  'restart',
  'dark',
  'dark mode',
  'theme',
  'contrast',
  'zoom',
  'bigger text',
  'full screen',
  'hint',
  'dead end',
  'profile',
  'paste',
  'font',
  'rename',
  'infinite loop',
  'I lost my code',
])('a student who searches for “%s” is led to their own page', (query) => {
  expect(search(query, STUDENT_SHELVES).map(({ page }) => page.path)).toContain('students.md');
});

test.each(['hand in', 'submit', 'How do I hand in my work?'])('“%s” finds how to hand in first', (query) => {
  expect(search(query, STUDENT_SHELVES)[0].anchor).toBe('hand-in-your-work');
});
