// Builds a recording from the log of main/python/runtime/lights_on/recording/recorder.py, which lists its codes.
// The student's code could have written the log, so it is checked as it is read.
import * as v from 'valibot';
import { type Call, type Moment, type Part, partsOf, Recording, type Variable } from './recording';
import { type Code, comprehensionOf, isStepKind, scopeOf, type Site, SITE_KINDS, type Span } from './site';
import { type Change, Container, CONTAINER_KINDS, isSequence, type Value } from './value';

/** The recorder stops at 12 million characters, and may pass that by one batch. */
const LONGEST_LOG = 24_000_000;
const MOST_ITEMS = 100;
const DRAWS = new Set(['choice', 'randrange', 'randint']);
/** These move items that a comparison would take to have stayed. */
const SHIFTS = new Set(['insert', 'reverse']);

const Whole = v.pipe(v.number(), v.safeInteger());
const Count = v.pipe(Whole, v.minValue(0));
const Text = v.pipe(v.string(), v.maxLength(5000));
const Values = v.array(v.unknown());
const SpanSchema = v.tuple([Count, Count, Count, Count]);
const SitesSchema = v.array(v.tuple([v.picklist(SITE_KINDS), Whole, SpanSchema, Text, v.array(Text)]));
const ChangeSchema = v.tuple([
  Count,
  v.picklist(CONTAINER_KINDS),
  Count,
  v.pipe(Count, v.maxValue(MOST_ITEMS)),
  Values,
]);
const CallSchema = v.tuple([Count, Whole, v.nullable(SpanSchema)]);
const VariablesSchema = v.array(v.tuple([Text, v.unknown()]));
const RaiseSchema = v.tuple([Text, Text, SpanSchema]);
const InputSchema = v.union([v.string(), v.tuple([Whole, Whole])]);

/** A call, with what is needed only while the log is read. */
interface Running {
  call: Call;
  caller?: Running;
  variables?: Variable;
  /** The parts that no larger one has taken in yet. */
  pending?: Part;
  /** The last steps of the calls that it has made since it last finished an expression that calls. */
  returns?: Part[];
  elements?: Map<Site, Part[]>;
}

function required<T>(found: T | undefined): T {
  if (found === undefined) throw new Error('The log names something that it never had.');
  return found;
}

export class LogReader {
  readonly recording: Recording;
  /** The log broke off in something unreadable. The recording holds what came before. */
  isDamaged = false;

  private readonly sites: Site[] = [];
  private readonly containers: Container[] = [];
  private readonly calls: Running[] = [];
  private readonly sitesAround = new Map<string, Site | undefined>();
  private running?: Running;
  private time = 0;
  private size = 0;
  private unread = '';
  private bound: Value[] = [];
  private unexplained: Change[] = [];

  constructor(private readonly code: Code) {
    this.recording = new Recording(code);
  }

  /** A piece may end anywhere. A line is one batch. */
  read(piece: string): void {
    this.isDamaged ||= (this.size += piece.length) > LONGEST_LOG;
    if (this.isDamaged) return;
    this.unread += piece;
    if (!piece.endsWith('\n')) return;
    try {
      const batch: unknown[] = JSON.parse(this.unread);
      this.unread = '';
      for (let at = 0; at < batch.length; at += 2, this.time++) this.take(batch[at], batch[at + 1]);
    } catch {
      this.isDamaged = true;
    }
  }

  private take(code: unknown, detail: unknown): unknown {
    const { recording } = this;
    if (typeof code === 'number' && code >= 0) return this.addPart(required(this.sites[code]), this.valueOf(detail));
    switch (code) {
      case -1:
        return this.addSites(v.parse(SitesSchema, detail));
      case -2:
        return this.addChange(...v.parse(ChangeSchema, detail));
      case -3:
        return this.addCall(...v.parse(CallSchema, detail));
      case -4:
        for (const [name, value] of v.parse(VariablesSchema, detail)) this.bind(name, this.valueOf(value));
        return this.noteParameters();
      case -5:
        return (this.running = required(this.calls[v.parse(Count, detail)]));
      case -6:
        return (this.bound = v.parse(Values, detail).map((value) => this.valueOf(value)));
      case -7:
        return this.addError(...v.parse(RaiseSchema, detail));
      case -8:
        return this.running && recording.printed.push({ ...this.now, text: v.parse(Text, detail) });
      case -9:
        return this.running && recording.shown.push({ ...this.now, value: this.valueOf(detail) });
      case -10: {
        const answer = v.parse(InputSchema, detail);
        const input = { ...this.now, answer: typeof answer === 'string' ? answer : { x: answer[0], y: answer[1] } };
        return recording.inputs.push(input);
      }
      case -11:
        return recording.breakpoints.push(this.now);
      default:
        return required(undefined);
    }
  }

  private get now(): Moment {
    const { call, variables } = required(this.running);
    return { call, variables, time: this.time };
  }

  private valueOf(encoded: unknown): Value {
    if (typeof encoded === 'number' || typeof encoded === 'boolean' || encoded === null) return encoded;
    if (typeof encoded === 'string') return encoded.slice(0, 100);
    return required(Array.isArray(encoded) ? this.containers[Number(encoded[0])] : undefined);
  }

  private placeOf([line, column, endLine, endColumn]: Span): Pick<Site, 'line' | 'endLine' | 'start' | 'end'> {
    return { line, endLine, start: this.code.offsetOf(line, column), end: this.code.offsetOf(endLine, endColumn) };
  }

  private addSites(sites: v.InferOutput<typeof SitesSchema>): void {
    const first = this.sites.length;
    for (const [kind, parent, span, name, binds] of sites) {
      const site: Site = { kind, parent: this.sites[parent], children: [], ...this.placeOf(span), name, binds };
      site.parent?.children.push(site);
      this.sites.push(site);
    }
    for (const site of this.sites.slice(first)) if (!site.parent) site.scope = scopeOf(site);
  }

  /** The smallest site that covers a span. Of two alike, the later is inside the earlier. */
  private siteAround(span: Span): Site | undefined {
    const key = span.join();
    if (!this.sitesAround.has(key)) {
      const { start, end } = this.placeOf(span);
      const covering = this.sites.filter((site) => site.parent && site.start <= start && end <= site.end);
      this.sitesAround.set(key, covering.sort((a, b) => b.end - b.start - (a.end - a.start)).at(-1));
    }
    return this.sitesAround.get(key);
  }

  private addChange(number: number, kind: Container['kind'], length: number, start: number, items: unknown[]): void {
    if (number === this.containers.length) this.containers.push(new Container(kind));
    const values = items.slice(0, MOST_ITEMS).map((item) => this.valueOf(item));
    const change: Change = { time: this.time, length, start, items: values, isStore: false };
    required(this.containers[number]).changes.push(change);
    this.unexplained.push(change);
  }

  private addCall(site: number, callersNumber: number, span: Span | null): void {
    const caller: Running | undefined = this.calls[callersNumber];
    const call: Call = {
      site: required(this.sites[site]),
      caller: caller?.call,
      madeAt: span ? this.siteAround(span) : undefined,
      depth: caller ? caller.call.depth + 1 : 0,
      time: this.time,
      parameters: undefined,
      callersVariables: caller?.variables,
    };
    this.calls.push((this.running = { call, caller }));
  }

  private noteParameters(): void {
    const { call, variables } = required(this.running);
    call.parameters = variables;
    call.time = this.time;
  }

  private addError(type: string, message: string, span: Span): void {
    const running = required(this.running);
    const at = this.siteAround(span);
    const place = at ?? { ...this.placeOf(span), parent: running.call.site };
    const site: Site = {
      ...place,
      kind: 'raise',
      name: type,
      children: at ? [at] : [],
      binds: [],
      parent: at ?? place.parent,
    };
    // A store fails after its target has been reported, and anything else before.
    const last = running.pending?.site === at ? running.pending?.last : at && this.takeParts(at);
    running.pending = undefined;
    this.recording.steps.push({ site, ...this.now, value: message, last, previous: undefined });
  }

  private takeParts(site: Site): Part | undefined {
    const running = required(this.running);
    const last = running.pending;
    let first: Part | undefined;
    for (let part = last; part?.site.parent === site; part = part.previous) first = part;
    if (!first) return undefined;
    running.pending = first.previous;
    first.previous = undefined;
    return last;
  }

  private addPart(site: Site, value: Value): void {
    const running = required(this.running);
    const last = this.takeParts(site);
    // In a condition, Python was handed only the truth of the operand that settled it.
    if (site.kind === 'logic' && last) value = last.value;
    const part: Part = {
      site,
      call: running.call,
      time: this.time,
      value,
      variables: undefined,
      last,
      previous: undefined,
    };
    for (const change of this.unexplained) this.recording.causes.set(change, part);
    this.unexplained.length = 0;
    this.bound.forEach((bound, index) => this.bind(required(site.binds[index]), bound, part));
    this.bound.length = 0;
    this.noteEffects(part, running);
    part.variables = running.variables;
    if (isStepKind(site.kind)) this.recording.steps.push(part);
    if (!isStepKind(site.kind) || (site.kind === 'test' && site.name === 'choice')) {
      part.previous = running.pending;
      running.pending = part;
    }
  }

  private noteEffects(part: Part, running: Running): void {
    const { site, value } = part;
    const { produced, draws } = this.recording;
    switch (site.kind) {
      case 'name':
        if (running.call.site.scope?.outer.has(site.name)) this.bindOuter(site.name, value);
        return;
      case 'naming':
        return this.bind(site.name, value, part);
      case 'deletion':
        for (const name of site.name.split(' ')) running.variables = without(running.variables, name);
        return;
      case 'function':
        return this.noteParameters();
      case 'catch':
        running.pending = undefined;
        return;
      case 'return':
      case 'end':
        if (running.caller) (running.caller.returns ??= []).push(part);
        return;
      case 'call':
      case 'method':
        if (running.returns) produced.set(part, running.returns);
        else if (DRAWS.has(site.name) && typeof value === 'number') draws.push(part);
        running.returns = undefined;
        if (site.kind === 'method' && SHIFTS.has(site.name)) this.addStore(partsOf(part)[0]?.value, part);
        return;
      case 'assignment':
      case 'update':
        for (const target of partsOf(part)) {
          if (target.site.kind === 'target' && typeof target.value === 'number') {
            this.addStore(partsOf(target)[0]?.value, part, target.value);
          }
        }
        return;
      case 'loop':
        if (site.parent?.kind === 'comprehension') (running.elements ??= new Map()).set(site.parent, []);
        return;
      case 'element':
        running.elements?.get(comprehensionOf(site) ?? site)?.push(part);
        return;
      case 'comprehension':
        // A generator expression's elements come after it, and join the same array.
        produced.set(part, running.elements?.get(site) ?? []);
    }
  }

  /** Of one item, or of them all. */
  private addStore(list: Value | undefined, by: Part, index?: number): void {
    if (!isSequence(list)) return;
    const { time } = this;
    const length = list.lengthAt(time);
    const start = index === undefined ? 0 : index < 0 ? index + length : index;
    const item = list.itemAt(start, time);
    if (item === undefined) return;
    const items = index === undefined ? list.itemsAt(time) : [item];
    const change: Change = { time, length, start, items, isStore: true };
    list.changes.push(change);
    this.recording.causes.set(change, by);
  }

  private bind(name: string, value: Value, by?: Part): void {
    const running = required(this.running);
    const turn = by?.site.kind === 'turn' && comprehensionOf(by.site) ? by.site : undefined;
    if (!turn && running.call.site.scope?.outer.has(name)) return this.bindOuter(name, value, by);
    running.variables = { name, value, time: this.time, by, turn, next: without(running.variables, name, turn) };
  }

  private bindOuter(name: string, value: Value, by?: Part): void {
    const values = this.recording.outer.get(name) ?? [];
    this.recording.outer.set(name, values);
    if (by || values.at(-1)?.value !== value) {
      values.push({ name, value, time: this.time, by, turn: undefined, next: undefined });
    }
  }
}

/** The chain less one variable. What lies beyond that is shared. */
function without(first: Variable | undefined, name: string, turn?: Site): Variable | undefined {
  if (!first) return undefined;
  if (first.name === name && first.turn === turn) return first.next;
  const next = without(first.next, name, turn);
  return next === first.next ? first : { ...first, next };
}
