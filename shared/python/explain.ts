import type { ProgramError } from './events';

/** The first that matches "Type: message" is used. `$1` stands for what its brackets caught. */
const EXPLANATIONS: [RegExp, string][] = [
  [/^NameError: name '(true|false|none)'/, 'Python spells $1 with a capital letter.'],
  [/^NameError: name '(show|sqinput2?|setColor)'/, '$1 comes from csplot: start the file with "from csplot import *".'],
  [/^NameError: name '(choice|randint|randrange)'/, '$1 comes from random: add "from random import $1".'],
  [/^NameError: name '(time|random|math|sys)'/, '$1 is a module: add "import $1" at the top of the file.'],
  [/^NameError: name '(\w+)'/, 'Nothing is called $1 at this point. Check its spelling and its capitals.'],
  [/^UnboundLocalError: .*'(\w+)'/, 'This function reads $1 before it has given it a value.'],
  [/^IndexError/, 'This asks for a place that the list does not have. A list of n items has places 0 to n - 1.'],
  [
    /^RecursionError/,
    'A function kept calling itself. It needs a case in which it stops, and each call must get closer to it.',
  ],
  [/^MemoryError/, 'The program used all the memory that it may have. Look for a list that never stops growing.'],
  [
    /^(TypeError|AttributeError): .*NoneType/,
    'A value here is None. That is what a function gives back when it ends without a return.',
  ],
  [
    /^TypeError: .*(function'? object|('function'|'builtin_function_or_method') and|and 'function'|not function$)/,
    'A function is used as if it were its result. To call it, put round brackets after its name.',
  ],
  [/^TypeError: (\S+)\(\) (missing|takes)/, '$1 was called with a different number of values than its def lists.'],
  [
    /^TypeError: 'int' object is not (subscriptable|iterable)|'int' has no len/,
    'A number is used as if it were a list. Is this a row where a list of rows was meant?',
  ],
  [
    /^TypeError: .*('int' and 'list'|'list' and 'int'|concatenate list)/,
    'A list is used as if it were a number. Is this a whole row where one light was meant?',
  ],
  [
    /^TypeError: .*('int' and 'str'|'str' and 'int'|not str$|concatenate str)/,
    'Text and numbers do not mix. input gives text, and int(...) turns that into a number.',
  ],
  [
    /^TypeError: .*(not float$|'float' object cannot be)/,
    'A place in a list must be a whole number. / gives a float, and // a whole number.',
  ],
  [
    /^TypeError: cannot unpack non-iterable int/,
    'There is one number here, and two names for it. sqinput gives a column, and sqinput2 a column and a row.',
  ],
  [/^TypeError: .*tuple/, 'A pair is used as if it were one number. sqinput2 gives two: a column and a row.'],
  [
    /^TypeError: .*is not callable/,
    'Round brackets call a function, and this is not one. A list takes square brackets.',
  ],
  [
    /^AttributeError: 'builtin_function_or_method'/,
    'After "from random import *", random is a function. Write choice, not random.choice.',
  ],
  [/^ValueError: invalid literal for int/, 'int needs text that is a whole number, such as "3".'],
  [/^ZeroDivisionError/, 'The number after / or % is 0 here. Is it the length of an empty list?'],
  [/^ModuleNotFoundError: .*(tkinter)/, 'There is no $1 here. This lab draws with show, from csplot.'],
  [/^ModuleNotFoundError/, "Only csplot and Python's standard library can be imported here."],
  [
    /^(IndentationError|TabError)/,
    'The lines of a block must start in the same column, further right than the line with the colon.',
  ],
  [/^SyntaxError: expected ':'/, 'A line that starts with def, if, else, for or while ends with a colon.'],
  [
    /^SyntaxError: .*(never closed|unmatched|does not match)/,
    'Every bracket that opens needs one of the same kind to close it.',
  ],
  [/^SyntaxError: unterminated/, 'A piece of text has a quote at its start and none at its end.'],
  [/^SyntaxError: .*'=='/, 'One = gives a name a value. Two, ==, ask whether values are equal.'],
  [
    /^SyntaxError: invalid character/,
    'This character is not part of Python. Curly quotes and long dashes often come along with pasted text.',
  ],
  [/^SyntaxError/, 'Python cannot read this line. The slip may also be at the end of the line before it.'],
];

/** A plain sentence for an error that beginners often meet. */
export function explain({ type, message }: Pick<ProgramError, 'type' | 'message'>): string | undefined {
  for (const [pattern, sentence] of EXPLANATIONS) {
    const found = pattern.exec(`${type}: ${message}`);
    if (found) return sentence.replaceAll('$1', () => found[1]);
  }
  return undefined;
}
