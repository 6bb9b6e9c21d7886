import { announce } from './announce';

const BLOCKS = 'p, div, li, h1, h2, h3, header, tr';
const UNREAD = '[aria-hidden="true"], [aria-busy="true"], button:not([data-read]), label, svg';

/** The text of each paragraph, heading or item. Controls are left for the keyboard to find. */
function paragraphsOf(element: Element): string[] {
  const textOf = (node: Node): string => {
    if (node instanceof Text) return node.data.replaceAll('\n', ' ');
    if (!(node instanceof Element) || node.matches(UNREAD)) return '';
    const text = [...node.childNodes].map(textOf).join('');
    return node.matches(BLOCKS) ? `\n${text}\n` : node.matches('.visually-hidden, td, th') ? ` ${text} ` : text;
  };
  return textOf(element)
    .split('\n')
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

function watch(element: HTMLElement, known: string[]): () => void {
  function read(): void {
    if (element.parentElement?.closest('[data-read-out]')) return;
    const paragraphs = paragraphsOf(element);
    paragraphs.filter((paragraph) => !known.includes(paragraph)).forEach(announce);
    known = paragraphs;
  }

  element.ariaLive = 'off';
  element.toggleAttribute('data-read-out', true);
  const observer = new MutationObserver(read);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['aria-busy'] });
  queueMicrotask(read);
  return () => observer.disconnect();
}

/**
 * An attachment that announces an element's paragraphs, and then each one that is new. It stands in for a live region,
 * which Orca reads in pieces and out of order if it holds any markup, and reads again whenever a dialog closes.
 */
export const readOut = (element: HTMLElement): (() => void) => watch(element, []);

/** Like `readOut`, but silent about what the element holds at first. */
export const readOutChanges = (element: HTMLElement): (() => void) => watch(element, paragraphsOf(element));
