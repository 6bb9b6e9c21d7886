// The manual is the project's docs folder, bundled as it stands.
import { Lexer } from 'marked';
import { anchorOf, type Library, renderMarkdown } from './markdown';

export interface ManualPage {
  /** From the docs folder, as `commands/boards.md`. */
  path: string;
  title: string;
  markdown: string;
}

export interface Shelf {
  title: string;
  pages: ManualPage[];
}

export interface Hit {
  page: ManualPage;
  heading: string;
  anchor: string;
}

const FOLDER = '../../docs/';
const TEXTS = import.meta.glob<string>('../../docs/**/*.{md,lua}', { query: '?raw', import: 'default', eager: true });
const IMAGES = import.meta.glob<string>('../../docs/**/*.webp', { query: '?url', import: 'default', eager: true });

const FOR_USERS = ['students.md', 'teachers.md', 'administrators.md'];
const FOR_STUDENTS = ['students.md', 'python.md', 'stepper.md', 'why.md', 'mathematics.md', 'machines.md'];
const FOR_DEVELOPERS = ['contributing.md', 'architecture.md', 'machine-solver.md', 'benchmarks.md'];
/** "How do I undo my move?" asks for "undo move". */
const WORDS_OF_ASKING = new Set('a an are can do does how i is me my the to what where'.split(' '));

function pageFrom([file, text]: [string, string]): ManualPage {
  const path = file.slice(FOLDER.length);
  const markdown = path.endsWith('.md') ? text : `# ${path.split('/').at(-1)}\n\n\`\`\`\n${text}\`\`\`\n`;
  return { path, markdown, title: (/^# (.*)/m.exec(markdown)?.[1] ?? path).replaceAll('`', '') };
}

const PAGES = new Map(
  Object.entries(TEXTS)
    .map(pageFrom)
    .map((page) => [page.path, page]),
);
const LIBRARY: Library = { hasPage: (path) => PAGES.has(path), imageUrl: (path) => IMAGES[FOLDER + path] };

const named = (paths: string[]): ManualPage[] => paths.flatMap((path) => PAGES.get(path) ?? []);
const unnamed = [...PAGES.values()].filter(({ path }) => ![...FOR_USERS, ...FOR_DEVELOPERS].includes(path));
const isAboutCommands = ({ path }: ManualPage): boolean => /^(commands|examples)\b/.test(path);

export const SHELVES: Shelf[] = [
  { title: 'Start here', pages: named(FOR_USERS) },
  { title: 'Topics', pages: unnamed.filter((page) => !isAboutCommands(page)) },
  { title: 'Command line', pages: unnamed.filter(isAboutCommands) },
  { title: 'For developers', pages: named(FOR_DEVELOPERS) },
];

export const STUDENT_SHELVES: Shelf[] = [
  { title: 'Start here', pages: named(FOR_STUDENTS.slice(0, 1)) },
  { title: 'Topics', pages: named(FOR_STUDENTS.slice(1)) },
];

const IN_ORDER = SHELVES.flatMap(({ pages }) => pages);

/** The page at `path`, or else the manual's first. */
export function pageAt(path: string): ManualPage {
  return PAGES.get(path) ?? PAGES.get(`${path}.md`) ?? IN_ORDER[0];
}

export function htmlOf({ markdown, path }: ManualPage): string {
  return renderMarkdown(markdown, path, LIBRARY);
}

/** Each heading of a page, with the text under it. */
export function sectionsOf(page: ManualPage): (Hit & { text: string })[] {
  const sections = [{ page, heading: page.title, anchor: '', text: '' }];
  for (const token of Lexer.lex(page.markdown)) {
    if (token.type === 'heading') {
      sections.push({ page, heading: token.text.replaceAll('`', ''), anchor: anchorOf(token.text), text: '' });
    }
    sections[sections.length - 1].text += token.raw;
  }
  return sections;
}

/** The sections that hold every word of `query`: first those with the words in the heading, then those with them in order. */
export function search(query: string, shelves = SHELVES): Hit[] {
  const typed = query.toLowerCase().trim().replace(/\?$/, '').split(/\s+/);
  const telling = typed.filter((word) => !WORDS_OF_ASKING.has(word));
  const words = telling.length > 0 ? telling : typed;
  const holdsAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const holdsInOrder = (text: string): boolean => text.toLowerCase().replace(/\s+/g, ' ').includes(words.join(' '));
  const rankOf = ({ heading, text }: Hit & { text: string }): number =>
    2 * Number(holdsAll(heading)) + Number(holdsInOrder(text));
  return shelves
    .flatMap(({ pages }) => pages)
    .flatMap(sectionsOf)
    .filter(({ text }) => holdsAll(text))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
