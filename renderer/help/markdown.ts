import { Marked, type Tokens } from 'marked';

/** What a page may refer to, by path from the manual's top folder. */
export interface Library {
  hasPage(path: string): boolean;
  imageUrl(path: string): string | undefined;
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** The anchor that GitHub gives a heading, so that the same links work there and here. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** Where `href` leads from the page at `from`. Anything outside the manual has no path. */
export function follow(href: string, from: string): { path?: string; anchor: string } {
  const top = 'https://manual.invalid/docs/';
  const url = new URL(href, top + from);
  const anchor = decodeURIComponent(url.hash.slice(1));
  return url.href.startsWith(top)
    ? { path: decodeURIComponent(url.pathname.slice('/docs/'.length)), anchor }
    : { anchor };
}

/** A link within the manual becomes `#page#anchor`. The app goes nowhere else, so any other is left as text. */
export function renderMarkdown(markdown: string, path: string, library: Library): string {
  const marked = new Marked({
    renderer: {
      html: ({ text }) => escaped(text),
      heading({ tokens, depth, text }: Tokens.Heading) {
        return `<h${depth} data-anchor="${anchorOf(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens, text }: Tokens.Link) {
        const [label, target] = [this.parser.parseInline(tokens), follow(href, path)];
        if (target.path && library.hasPage(target.path)) {
          return `<a href="#${escaped(`${target.path}#${target.anchor}`)}">${label}</a>`;
        }
        return /^https?:/.test(href) && href !== text ? `${label} (${escaped(href)})` : label;
      },
      image({ href, text }) {
        const url = library.imageUrl(follow(href, path).path ?? '');
        return url ? `<img src="${escaped(url)}" alt="${escaped(text)}">` : '';
      },
    },
  });
  // A table's empty corner heads nothing, and a screen reader should not announce it as a heading.
  return marked.parse(markdown, { async: false }).replace(/<th( align="\w+")?><\/th>/g, '<td></td>');
}
