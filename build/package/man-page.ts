// lights-on(1), made from the built command's own --help so that the two cannot disagree.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND_NAMES } from '../../main/cli/command-names';
import { bundled } from '../../main/system/bundle';
import { ROOT } from '../project';

function helpOf(...command: string[]): string {
  return execFileSync(process.execPath, [bundled('cli.cjs'), ...command, '--help'], { encoding: 'utf8' });
}

/** `\&` keeps a line that starts with a dot or a quote from being read as a request. */
const escaped = (text: string): string =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/[^\n -~]/gu, (letter) => `\\[u${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`)
    .replace(/^(?=[.'])/gm, '\\&');

/** A list's entry starts with two spaces, has two more before its description, and goes on in deeper lines. */
function entriesToRoff(list: string): string {
  const entries = list.split(/\n {2}(?=\S)/).slice(1);
  return entries
    .map((entry) => entry.split(/\s{2,}/))
    .filter(([term]) => !/--(help|version)$/.test(term))
    .map(([term, ...words]) => `.TP\n\\fB${escaped(term)}\\fR\n${escaped(words.join(' '))}\n`)
    .join('');
}

function paragraphToRoff(paragraph: string): string {
  if (paragraph.startsWith('Usage: ')) return `.PP\n\\fB${escaped(paragraph.slice('Usage: '.length))}\\fR\n`;
  if (paragraph.startsWith('Commands:')) return '';
  if (/^(Arguments|Options):/.test(paragraph)) return entriesToRoff(paragraph);
  return /^ /m.test(paragraph) ? `.PP\n.nf\n${escaped(paragraph)}\n.fi\n` : `.PP\n${escaped(paragraph)}\n`;
}

function helpToRoff(help: string): string {
  return help
    .trim()
    .split(/\n{2,}/)
    .map(paragraphToRoff)
    .join('');
}

export function manPage(version: string): string {
  const parts: Record<string, string> = {
    VERSION: version,
    DATE: new Date().toISOString().slice(0, 10),
    SYNOPSIS: helpToRoff(helpOf()),
    COMMANDS: COMMAND_NAMES.map((name) => `.SS ${name}\n${helpToRoff(helpOf(name))}`).join(''),
  };
  const template = readFileSync(join(ROOT, 'build/linux/lights-on.1.in'), 'utf8');
  return template.replace(/@([A-Z]+)@/g, (_all, name: string) => parts[name].replace(/^\.PP\n/, '').trimEnd());
}
