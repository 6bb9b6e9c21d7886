import { explain } from '../../../shared/python/explain';

/** What problems.py says. `message` is Python's own for a syntax error, and otherwise the name. */
export interface Complaint {
  type: string;
  message: string;
  nearest?: string | null;
}

/** The first that matches Python's message is used. `$1` stands for what its brackets caught. */
const SYNTAX: [RegExp, string][] = [
  [
    /^expected ':'/,
    'A colon is missing here. A line that starts with def, if, elif, else, for or while ends with one.',
  ],
  [/^'(.)' was never closed/, 'This $1 is never closed.'],
  [/^unmatched '(.)'/, 'This $1 closes a bracket that was never opened.'],
  [/^closing parenthesis '(.)' does not match opening parenthesis '(.)'/, 'This $1 does not match the $2 before it.'],
  [/^unterminated triple/, 'This text starts with three quotes, and needs three more at its end.'],
  [/^unterminated/, 'This text has a quote at its start and none at its end.'],
  [/^expected an indented block.* on line (\d+)/, 'Line $1 ends with a colon, so it needs an indented line under it.'],
  [/^unexpected indent/, 'This line is indented further than the one above, which does not end with a colon.'],
  [/^unindent does not match/, 'This line does not start in the same column as any block above it.'],
  [/Maybe you meant '=='/, 'One = gives a name a value. Two, ==, ask whether values are equal.'],
  [/^cannot assign to/, 'Only a name, or a place such as L[i], can be on the left of =. To compare, write ==.'],
  [/forgot a comma/, 'Something is missing between these: perhaps a comma, an operator or a closing bracket.'],
  [/^'(return|yield)' outside function/, 'This $1 is not inside a function. Check how far it is indented.'],
  [/^'(break|continue)' .*loop/, 'This $1 is not inside a loop. Check how far it is indented.'],
  [/^expected 'else' after 'if'/, 'An if that chooses a value needs an else too, as in: a if test else b.'],
  [/^invalid decimal literal/, 'A name cannot start with a digit. To multiply, write * between the two.'],
  [/^invalid (?:non-printable )?character (.*)/, 'The character $1 is not part of Python.'],
];

/** Habits from other languages, of which Python says only "invalid syntax". They are looked for in the line's mask. */
const HABITS: [RegExp, string][] = [
  [/^\s*(else +if|elseif|elsif)\b/, 'Python spells "$1" as elif.'],
  [/^\s*else\b *[^\s:]/, 'else takes no test, and is followed by a colon. For another test, write elif.'],
  [/&&|\|\|/, 'Python writes the words and and or, in place of && and ||.'],
  [/=[<>!]/, 'The = comes second in <=, >= and !=.'],
  [/\w(\+\+|--)\s*$/, 'Python has no $1. Write += 1 or -= 1.'],
  [/^\s*\/\//, 'A comment starts with # in Python.'],
  [/^\s*(Def|If|Elif|Else|For|While|Return|Import|From)\b/, 'Python spells $1 with a small letter.'],
  [/^\s*(else|elif)\b.*:\s*$/, 'This $1 has no if to belong to. It must start in the same column as its if.'],
];

function firstMatch(table: [RegExp, string][], text: string): string | undefined {
  for (const [pattern, sentence] of table) {
    const found = pattern.exec(text);
    if (found) return sentence.replace(/\$(\d)/g, (_, group: string) => found[Number(group)]);
  }
  return undefined;
}

/** In words for a beginner. `mask` is that of the line. */
export function plainWords({ type, message, nearest }: Complaint, mask: string): string {
  if (type === 'NameError') {
    const usual = `${explain({ type, message: `name '${message}'` })}`;
    return nearest ? `Nothing is called ${message} here. Did you mean ${nearest}?` : usual;
  }
  if (type === 'TooSoon') return `${message} is used here before the line that defines it has run.`;
  if (type === 'UnboundLocalError') {
    return `This function gives ${message} a value, so it has its own ${message}, which has no value yet here.`;
  }
  const isVague = /^(invalid syntax$|expected ':')/.test(message);
  const known = (isVague ? firstMatch(HABITS, mask) : undefined) ?? firstMatch(SYNTAX, message);
  if (known) return known;
  return isVague
    ? 'Python cannot read this. The slip may also be just before it.'
    : `Python cannot read this: ${message.replace(/^invalid syntax\. /, '').replace(/(?<![.?])$/, '.')}`;
}
