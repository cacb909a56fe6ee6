import type { Block, Expression } from '../syntax/tree';

interface Provenance {
  /** The expression that made it. A value keeps its origin as it passes through variables, locals and modules. */
  origin: Expression | undefined;
  /** It is, or holds, something that must not be shown. */
  sensitive: boolean;
  /** Kept by `identityOf`. */
  identity?: string;
  /** Kept by `hasAlternatives`. */
  varies?: boolean;
  /** For the result of a template: what was joined. */
  joined?: readonly Value[];
}

export interface NullValue extends Provenance {
  kind: 'null';
}

export interface BoolValue extends Provenance {
  kind: 'bool';
  value: boolean;
}

/** Only numbers that a double holds exactly enough are known; Terraform's others are unknown here. */
export interface NumberValue extends Provenance {
  kind: 'number';
  value: number;
}

export interface StringValue extends Provenance {
  kind: 'string';
  value: string;
  /** What `jsonencode` was given. */
  encodes?: Value;
}

export interface ListValue extends Provenance {
  kind: 'list';
  items: readonly Value[];
  isSet: boolean;
  /** The number of values in it, shared ones counted each time. */
  size: number;
}

/** A `Map`, or something that computes its values when asked. */
export interface Entries {
  get(key: string): Value | undefined;
  keys(): Iterable<string>;
}

export interface ObjectValue extends Provenance {
  kind: 'object';
  entries: Entries;
  size: number;
  /** Kept by `entriesOf`. */
  sorted?: readonly (readonly [string, Value])[];
  /** All its values have one type. */
  isMap?: boolean;
  /** The block whose arguments these are. */
  block?: Block;
}

/** A resource instance, as far as a value needs to know it. */
export interface Referent {
  readonly type: string;
  readonly address: string;
  readonly arguments: ObjectValue;
}

/** A value that cannot be known. Its operation and operands are its identity: equal ones give the same value. */
export interface UnknownValue extends Provenance {
  kind: 'unknown';
  operation: string;
  operands: readonly Value[];
  /** How many of the first operands surely flow into it. */
  reach: number;
  notNull: boolean;
  /** Terraform would stop with an error here, which `try` and `can` catch. */
  failed?: boolean;
  reference?: { resource: Referent; attribute: string | undefined };
  /** For `path.module` and its like: the folder that it stands for. */
  folder?: string;
  encodes?: Value;
  /** Attributes or indexes that are known all the same. */
  lookup?: (key: string) => Value | undefined;
  /** Items that it surely holds, at unknown positions. */
  members?: readonly Value[];
  /** Keys that it surely has. */
  fields?: ReadonlyMap<string, Value>;
  /** Entries that it surely has, under keys that are not known. */
  pairs?: readonly { key: Value; value: Value }[];
  /** Blocks that it may hold. */
  possible?: readonly { value: Value; guard: string }[];
  /** Stands for any one element. The guard names the condition that there is one, and is costly to work out. */
  sample?: { key: Value; value: Value; guard: () => string };
  /** The conversion to a variable's type, which waits until one of its alternatives is taken. */
  conversion?: (value: Value) => Value;
}

export type Value = NullValue | BoolValue | NumberValue | StringValue | ListValue | ObjectValue | UnknownValue;

const NONE: readonly Value[] = [];

type Primitive = NullValue | BoolValue | NumberValue | StringValue;

/**
 * Every value is made here, in `list`, in `objectOf` or in `unknown`, and never by a spread. V8 reads a property of up
 * to four shapes quickly, and of more at several times the cost.
 */
function primitive<Made extends Primitive>(kind: Made['kind'], value: unknown): Made {
  const made = { kind, origin: undefined, sensitive: false, value, joined: undefined, encodes: undefined };
  return made as Primitive as Made;
}

export const nullValue = (): NullValue => primitive('null', null);
export const bool = (value: boolean): BoolValue => primitive('bool', value);
export const number = (value: number): NumberValue => primitive('number', value);

const COMPOSABLE = /[\u0300-\uffff]/;
/** Terraform keeps all text in Unicode's composed form. */
export const composed = (text: string): string => (COMPOSABLE.test(text) ? text.normalize() : text);
export const string = (value: string): StringValue => primitive('string', composed(value));

export function sizeOf(value: Value): number {
  return value.kind === 'list' || value.kind === 'object'
    ? value.size
    : value.kind === 'string'
      ? 1 + (value.value.length >> 3)
      : 1;
}

export function list(items: readonly Value[], isSet = false): ListValue {
  const result: ListValue = {
    kind: 'list',
    origin: undefined,
    sensitive: false,
    identity: undefined,
    varies: undefined,
    items,
    isSet,
    size: 1,
  };
  for (const item of items) absorb(result, item);
  return result;
}

/** An object whose entries are not looked at. */
export function objectOf(entries: Entries, block?: Block): ObjectValue {
  return {
    kind: 'object',
    origin: undefined,
    sensitive: false,
    identity: undefined,
    varies: undefined,
    entries,
    size: 1,
    sorted: undefined,
    isMap: false,
    block,
  };
}

export function object(entries: ReadonlyMap<string, Value>): ObjectValue {
  const result = objectOf(entries);
  for (const entry of entries.values()) absorb(result, entry);
  return result;
}

function absorb(container: ListValue | ObjectValue, part: Value): void {
  container.size += sizeOf(part);
  container.sensitive ||= part.sensitive;
}

export function unknown(
  operation: string,
  operands: readonly Value[] = NONE,
  more?: Partial<UnknownValue>,
): UnknownValue {
  let sensitive = false;
  for (const operand of operands) sensitive ||= operand.sensitive;
  const made: UnknownValue = {
    kind: 'unknown',
    origin: undefined,
    sensitive,
    identity: undefined,
    varies: undefined,
    operation,
    operands,
    reach: operands.length,
    notNull: false,
    joined: undefined,
    failed: false,
    reference: undefined,
    folder: undefined,
    encodes: undefined,
    lookup: undefined,
    members: undefined,
    fields: undefined,
    pairs: undefined,
    possible: undefined,
    sample: undefined,
    conversion: undefined,
  };
  return more ? Object.assign(made, more) : made;
}

/** A copy that may be changed. */
export function copyOf<Copied extends Value>(value: Copied): Copied {
  return standingFor(value, contentOf(value)) as Copied;
}

/** Field by field, since V8 is quick only with one shape. */
function copyOfUnknown(value: UnknownValue): UnknownValue {
  const copy = unknown(value.operation);
  copy.identity = value.identity;
  copy.operands = value.operands;
  copy.reach = value.reach;
  copy.notNull = value.notNull;
  copy.joined = value.joined;
  copy.failed = value.failed;
  copy.reference = value.reference;
  copy.folder = value.folder;
  copy.encodes = value.encodes;
  copy.lookup = value.lookup;
  copy.members = value.members;
  copy.fields = value.fields;
  copy.pairs = value.pairs;
  copy.possible = value.possible;
  copy.sample = value.sample;
  copy.conversion = value.conversion;
  return copy;
}

function contentOf(value: Value): Value {
  if (value.kind === 'unknown') return copyOfUnknown(value);
  if (value.kind === 'list') {
    const copy = list([], value.isSet);
    copy.items = value.items;
    copy.size = value.size;
    copy.identity = value.identity;
    return copy;
  }
  if (value.kind === 'object') {
    const copy = objectOf(value.entries, value.block);
    copy.size = value.size;
    copy.sorted = value.sorted;
    copy.isMap = value.isMap;
    copy.identity = value.identity;
    return copy;
  }
  if (value.kind !== 'string') return primitive(value.kind, value.kind === 'null' ? null : value.value);
  const copy = primitive<StringValue>('string', value.value);
  copy.joined = value.joined;
  copy.encodes = value.encodes;
  return copy;
}

/** An operation that starts with this has no identity: it is not even the same as itself. */
export const NAMELESS = '?';

export const nameless = (): UnknownValue => unknown(NAMELESS);

export function failure(): UnknownValue {
  const failed = nameless();
  failed.failed = true;
  return failed;
}

export const hasFailed = (value: Value): boolean => value.kind === 'unknown' && value.failed === true;

/** A namespace such as `var`, whose members are computed when they are named. */
export function namespace(lookup: (name: string) => Value | undefined): UnknownValue {
  return unknown(NAMELESS, [], { lookup, notNull: true });
}

export const isNamespace = (value: Value): boolean =>
  value.kind === 'unknown' && value.operation === NAMELESS && value.lookup !== undefined;

/** Go's order of strings, which is that of code points. */
export function compareText(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let at = 0; at < length; at++)
    if (a.charCodeAt(at) !== b.charCodeAt(at)) return (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
  return a.length - b.length;
}

/** In Terraform's order, which is that of the keys. */
export function entriesOf(value: ObjectValue): readonly (readonly [string, Value])[] {
  const { entries } = value;
  return (value.sorted ??= [...entries.keys()].sort(compareText).map((key) => [key, entries.get(key) ?? nullValue()]));
}

export function childrenOf(value: Value): readonly Value[] {
  return value.kind === 'list'
    ? value.items
    : value.kind === 'object'
      ? entriesOf(value).map((entry) => entry[1])
      : NONE;
}

/** The children in any order, which spares sorting them. */
export function partsIn(value: Value): readonly Value[] {
  const entries = value.kind === 'object' && value.entries;
  return entries instanceof Map ? [...(entries as Map<string, Value>).values()] : childrenOf(value);
}

/** Whether it is a list or an object with nothing in it. */
export function isEmpty(value: Value): boolean {
  if (value.kind !== 'object') return value.kind === 'list' && !value.items.length;
  return value.entries instanceof Map ? !value.entries.size : !entriesOf(value).length;
}

export function isWhollyKnown(value: Value): boolean {
  return value.kind === 'list' || value.kind === 'object'
    ? partsIn(value).every(isWhollyKnown)
    : value.kind !== 'unknown';
}

/** The same container with each child mapped, keeping its origin. */
export function mapChildren(value: Value, change: (child: Value, key: string | number) => Value): Value {
  if (value.kind === 'list') return standingFor(value, list(value.items.map(change), value.isSet));
  if (value.kind !== 'object') return value;
  return standingFor(value, object(new Map(entriesOf(value).map(([key, entry]) => [key, change(entry, key)]))));
}

/** Gives a freshly converted value the provenance of the one that it was made from. */
export function standingFor<Converted extends Value>(source: Value, converted: Converted): Converted {
  converted.origin = source.origin;
  converted.sensitive ||= source.sensitive;
  return converted;
}

export function markSensitive(value: Value, sensitive = true): Value {
  const mark = (child: Value): Value => markSensitive(child, sensitive);
  const marked = value.kind === 'list' || value.kind === 'object' ? mapChildren(value, mark) : copyOf(value);
  marked.sensitive = sensitive;
  if (marked.kind === 'unknown' || marked.kind === 'string') marked.encodes &&= mark(marked.encodes);
  if (marked.kind !== 'unknown') return marked;
  const { lookup, fields } = marked;
  marked.members &&= marked.members.map(mark);
  marked.sample &&= { ...marked.sample, value: mark(marked.sample.value) };
  marked.pairs &&= marked.pairs.map((pair) => ({ key: mark(pair.key), value: mark(pair.value) }));
  if (fields) marked.fields = new Map([...fields].map(([key, field]) => [key, mark(field)]));
  if (lookup) {
    marked.lookup = (key) => {
      const found = lookup(key);
      return found && mark(found);
    };
  }
  return marked;
}

/** The text of a string, or of a number or bool as Terraform converts it. */
export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === 'string'
    ? value.value
    : value?.kind === 'number' || value?.kind === 'bool'
      ? String(value.value)
      : undefined;
}

/** A number that prints here as Terraform prints it, else undefined. */
export function exactNumber(digits: string): number | undefined {
  if (!/^[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?$/.test(digits)) return undefined;
  const value = Number(digits);
  if (/^[+-]?\d+$/.test(digits))
    return Number.isSafeInteger(value) && (value !== 0 || !digits.startsWith('-')) ? value : undefined;
  const significant = digits.replace(/[eE].*|\D/g, '').replace(/^0+|0+$/g, '');
  if (!significant) return digits.startsWith('-') ? undefined : 0;
  return significant.length <= 15 && Math.abs(value) >= 1e-6 && Math.abs(value) < 1e15 ? value : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  return value?.kind === 'number' ? value.value : value?.kind === 'string' ? exactNumber(value.value) : undefined;
}

export function boolOf(value: Value | undefined): boolean | undefined {
  if (value?.kind === 'bool') return value.value;
  return value?.kind === 'string' && (value.value === 'true' || value.value === 'false')
    ? value.value === 'true'
    : undefined;
}

/** Data from JSON or YAML as a value, every part of it with this origin. */
export function fromData(data: unknown, origin?: Expression): Value {
  const value = valueOfData(data, origin);
  value.origin = origin;
  return value;
}

function valueOfData(data: unknown, origin: Expression | undefined): Value {
  if (data === null || data === undefined) return nullValue();
  if (typeof data === 'string') return string(data);
  if (typeof data === 'boolean') return bool(data);
  if (typeof data === 'number') return exactNumber(String(data)) === undefined ? nameless() : number(data);
  if (Array.isArray(data)) return list(data.map((item) => fromData(item, origin)));
  if (typeof data !== 'object') return nameless();
  const entries = new Map<string, Value>();
  for (const key of Object.keys(data)) entries.set(key, fromData((data as Record<string, unknown>)[key], origin));
  return object(entries);
}
