import { InputError } from '../input-error';
import type { Size } from './board';
import type { Geometry, Puzzle } from './puzzle';

/*
 * A board code is a whole board in a few characters, to read out or copy from a projector: its shape, its lights,
 * and two check characters, all as digits in base 29. Codes get printed on worksheets, so a code's board must never
 * change. That is why the numbers below are the format's own, and do not come from LIMITS.
 */

/** Of each set of characters that look alike, only one is written. The others are read as that one. */
const DIGITS = '0123456789ACDEFGHJKMNPQRTVWXY';
const LOOK_ALIKES: Record<string, string> = { O: '0', I: '1', L: '1', '|': '1', Z: '2', S: '5', B: '8', U: 'V' };
const BASE = BigInt(DIGITS.length);

/** A prime just under 29². No wrong digit and no swap of two neighbours leaves the remainder by it unchanged. */
const CHECK_MODULUS = 839n;
const CHECK_LENGTH = 2;

/** A class's boards get a two-digit shape. Larger ones start with a digit that no such shape starts with. */
const SHORT_SHAPE = { prefix: '', side: 20, length: 2 };
const LONG_SHAPE = { prefix: 'Y', side: 50, length: 3 };

const LONGEST_GROUP = 4;
const LONGEST_TEXT = 2000;
const TYPO = 'That code has a typo: a character is wrong, missing or out of order. Check it against the original.';

export function makeBoardCode(puzzle: Puzzle): string {
  const lights = BigInt(`0b${puzzle.lights.join('')}`);
  const body = makeShape(puzzle) + makeDigits(lights, lightsLength(puzzle));
  return inGroups(body + checkOf(body));
}

/** Forgives letter case, look-alike characters, spaces and dashes. */
export function parseBoardCode(text: string): Puzzle {
  const code = cleaned(text);
  const body = code.slice(0, -CHECK_LENGTH);
  if (!body || checkOf(body) !== code.slice(-CHECK_LENGTH)) throw new InputError(TYPO);

  const { geometry, rest } = parseShape(body);
  const count = geometry.width * geometry.height;
  const bits = parseDigits(rest).toString(2).padStart(count, '0');
  if (rest.length !== lightsLength(geometry) || bits.length !== count) throw new InputError(TYPO);
  return { ...geometry, lights: Uint8Array.from(bits, Number) };
}

function makeShape({ width, height, wrap }: Geometry): string {
  const form = [SHORT_SHAPE, LONG_SHAPE].find(({ side }) => Math.max(width, height) <= side);
  if (!form) throw new InputError(`A board code holds a board of up to ${LONG_SHAPE.side}x${LONG_SHAPE.side}.`);
  const shape = ((height - 1) * form.side + (width - 1)) * 2 + Number(wrap);
  return form.prefix + makeDigits(BigInt(shape), form.length);
}

function parseShape(body: string): { geometry: Geometry; rest: string } {
  const { prefix, side, length } = body.startsWith(LONG_SHAPE.prefix) ? LONG_SHAPE : SHORT_SHAPE;
  const shape = Number(parseDigits(body.slice(prefix.length, prefix.length + length)));
  const size = { width: ((shape >> 1) % side) + 1, height: Math.floor((shape >> 1) / side) + 1 };
  if (size.height > side) throw new InputError(TYPO);
  return { geometry: { ...size, wrap: shape % 2 === 1 }, rest: body.slice(prefix.length + length) };
}

/** The shape fixes the code's length, which is what catches a character left out or doubled. */
function lightsLength({ width, height }: Size): number {
  return Math.ceil((width * height) / Math.log2(DIGITS.length));
}

/** The digits that make the whole code a multiple of the modulus. The leading 1 makes leading zeros count. */
function checkOf(body: string): string {
  return makeDigits(CHECK_MODULUS - (parseDigits(`1${body}00`) % CHECK_MODULUS), CHECK_LENGTH);
}

function makeDigits(value: bigint, length: number): string {
  let digits = '';
  for (let rest = value; digits.length < length; rest /= BASE) digits = DIGITS[Number(rest % BASE)] + digits;
  return digits;
}

function parseDigits(digits: string): bigint {
  return [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** Groups of nearly equal length, as a telephone number is read out. */
function inGroups(code: string): string {
  const count = Math.ceil(code.length / LONGEST_GROUP);
  const edge = (group: number): number => Math.ceil((group * code.length) / count);
  return Array.from({ length: count }, (_, group) => code.slice(edge(group), edge(group + 1))).join('-');
}

function cleaned(text: string): string {
  if (text.length > LONGEST_TEXT) throw new InputError('That is too long to be a board code.');
  const typed = [...text.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}_.,]/gu, '')];
  if (typed.length === 0) throw new InputError('Type the board code: a few letters and digits.');
  return typed
    .map((character) => {
      const digit = LOOK_ALIKES[character.toUpperCase()] ?? character.toUpperCase();
      if (digit.length === 1 && DIGITS.includes(digit)) return digit;
      throw new InputError(`A board code has only letters and digits, and this one has "${character}".`);
    })
    .join('');
}
