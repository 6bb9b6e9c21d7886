// Hide names, as one step between Grade and the window. It walks whatever is sent, so a new field is masked unless it is
// listed here. The class itself is never masked: a student's game runs from their own file, and only what it says is.
import { randomInt } from 'node:crypto';
import type { Course } from '../../../shared/course/course';
import { BLANK, isMasked } from '../../../shared/grading/hide-names';
import { InputError } from '../../../shared/input-error';
import type { RunEvent } from '../../../shared/python/events';
import type { Overview, StepView } from '../../../shared/stepper/view';
import type { ClassRecord } from '../class-record';
import { ordinaryWordsOf } from '../../names/ordinary-words';
import { type Identities, identitiesOf } from './identities';
import { TextMask } from '../../names/text-mask';

export interface HiddenClass {
  id: string;
  course: Course;
  record: ClassRecord;
  /** It may bring students who are not in the class yet. */
  proposal?: { appliedTo(record: ClassRecord): ClassRecord };
}

type Known = HiddenClass & { identities: Identities; mask: TextMask };

/** Fields that hold the course, or one of the app's own words that the window compares. */
const FIXED = new Set(
  'alias chosen colour course handMarked kind lab mistake run site status tone unit until use wants'.split(' '),
);
/** Records whose keys are a student's own words. */
const KEYED_BY_STUDENT = new Set(['modules', 'bindings']);
const HASH_OR_UUID = /^([0-9a-f]{64}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;
const LAST_WORD = /[\p{L}\p{M}\p{N}@._+-]{1,100}$/u;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const { compare } = new Intl.Collator('en', { numeric: true });

export class NameHider {
  #known: Known | undefined;
  /** What stands for each key, id and path. The window hands these back, so no two are the same. */
  readonly #standIns = new Map<string, string>();
  readonly #stoodFor = new Map<string, string>();
  /** What each masked text last came from, for a program that comes back to be run. */
  readonly #unmasked = new Map<string, string>();
  #heldOutput = { run: '', text: '' };
  #listing: string[] = [];

  /** `hiddenClass` gives the open class while names are hidden. */
  constructor(private readonly hiddenClass: () => HiddenClass | undefined) {}

  /** A view, an event, a reply or an error, as the window may have it. `name` is its channel's. */
  toWindow<T>(name: string, value: T): T {
    const known = this.#refreshed();
    if (!known) return value;
    if (name === 'code:ran') value = this.#inWholeWords(value as { run: string; events: RunEvent[] }) as T;
    if (name.startsWith('stepper:')) value = this.#withMaskedColumns(value as Overview | StepView, known.mask) as T;
    return this.#masked(value, '', known) as T;
  }

  /** A request, with what was taken out put back. Grade saves what it is sent, so it takes no masked text at all. */
  fromWindow(name: string, payload: unknown): unknown {
    const isHidden = this.hiddenClass() !== undefined;
    const restored = (text: string): string => {
      const original = this.#stoodFor.get(text);
      if (original !== undefined || !isHidden) return original ?? text;
      if (!name.startsWith('grade:')) return this.#unmasked.get(text) ?? text;
      if (isMasked(text)) throw new InputError('That text has a hidden name in it. Show the names to change it.');
      return text;
    };
    const walk = (value: unknown): unknown => {
      if (typeof value === 'string') return restored(value);
      if (Array.isArray(value)) return value.map(walk);
      if (!isObject(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([field, inner]) => [restored(field), walk(inner)]));
    };
    return walk(payload);
  }

  #refreshed(): Known | undefined {
    const [now, was] = [this.hiddenClass(), this.#known];
    if (now?.id !== was?.id) this.#unmasked.clear();
    if (!now) return (this.#known = undefined);
    const { id, course, record, proposal } = now;
    if (record === was?.record && proposal === was.proposal) return was;
    const identities = identitiesOf(course, record, proposal?.appliedTo(record));
    return (this.#known = {
      id,
      course,
      record,
      proposal,
      identities,
      mask: new TextMask(identities, ordinaryWordsOf(course)),
    });
  }

  #masked(value: unknown, field: string, known: Known): unknown {
    const { identities, mask } = known;
    if (FIXED.has(field)) return value;
    if (typeof value === 'string') return this.#maskedText(value, field, identities, mask);
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#masked(item, field, known));
      // The order of a list by name would give them away.
      const isByName = field === 'students' && items.every((item) => isObject(item) && typeof item.name === 'string');
      return isByName ? (items as { name: string }[]).sort((a, b) => compare(a.name, b.name)) : items;
    }
    if (!isObject(value)) return value;

    const entries = Object.entries(value).map(([inner, item]) => {
      if (inner === 'name' && typeof value.key === 'string') return [inner, identities.aliases.get(value.key) ?? BLANK];
      if (value.isComment && (inner === 'ours' || inner === 'theirs')) return [inner, 'Hidden with the names'];
      const isTelling = identities.aliases.has(inner) || (KEYED_BY_STUDENT.has(field) && mask.masked(inner) !== inner);
      return [
        isTelling ? this.#standIn(inner) : inner,
        this.#masked(item, KEYED_BY_STUDENT.has(field) ? '' : inner, known),
      ];
    });
    return Object.fromEntries(entries);
  }

  #maskedText(text: string, field: string, identities: Identities, mask: TextMask): string {
    if (text === '' || HASH_OR_UUID.test(text)) return text;
    if (identities.aliases.has(text)) return this.#standIn(text);
    // A check's id is a plain word. Any other may have been made from a student's key.
    if (/^id$|Id$/.test(field)) return identities.ids.has(text) || /[^\w-]/.test(text) ? this.#standIn(text) : text;
    if (identities.files.has(text)) return this.#standIn(text, 'File ', /\.\w{1,5}$/.exec(text)?.[0]);
    // What a teacher writes to one student can tell who it is with no name in it. A zip's students are not known yet.
    if (field === 'comment' || field === 'reading') return BLANK;
    const masked = mask.masked(text);
    if (masked !== text) this.#unmasked.set(masked, text);
    return masked;
  }

  /** The number is not a count, which would follow the order of the names. */
  #standIn(text: string, before = 'hidden:', after = ''): string {
    let standIn = this.#standIns.get(text);
    while (standIn === undefined || (this.#stoodFor.get(standIn) ?? text) !== text) {
      standIn = `${before}${randomInt(1000, 1000 + 100 * (this.#standIns.size + 90))}${after}`;
    }
    this.#standIns.set(text, standIn);
    this.#stoodFor.set(standIn, text);
    return standIn;
  }

  /** Output comes in pieces, which may end inside a name. So the last word waits for whatever comes next. */
  #inWholeWords({ run, events }: { run: string; events: RunEvent[] }): { run: string; events: RunEvent[] } {
    let text = this.#heldOutput.run === run ? this.#heldOutput.text : '';
    const whole: RunEvent[] = [];
    for (const event of events) {
      if (event.kind === 'output') text += event.text;
      else {
        whole.push(...(text ? [{ kind: 'output' as const, text }] : []), event);
        text = '';
      }
    }
    const held = LAST_WORD.exec(text.slice(-100))?.[0] ?? '';
    if (text !== held) whole.push({ kind: 'output', text: text.slice(0, text.length - held.length) });
    this.#heldOutput = { run, text: held };
    return { run, events: whole };
  }

  /** The stepper marks columns of its listing, and a blank is not as long as the name that it hides. */
  #withMaskedColumns(reply: Overview | StepView | undefined, mask: TextMask): unknown {
    if (reply && 'lines' in reply) {
      this.#listing = reply.lines;
      return { ...reply, opening: this.#withMaskedColumns(reply.opening, mask) };
    }
    if (!reply || !('step' in reply)) return reply;
    const { line, from, to } = reply.place;
    const [start, end] = [from, to].map((column) => mask.positionIn(this.#listing[line] ?? '', column));
    return { ...reply, place: { line, from: start, to: end } };
  }
}
