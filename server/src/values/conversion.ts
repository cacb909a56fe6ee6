import { unquoted } from '../syntax/traversal';
import { type Expression, literalString } from '../syntax/tree';
import { identityOf } from './identity';
import {
  bool,
  boolOf,
  childrenOf,
  compareText,
  copyOf,
  entriesOf,
  isEmpty,
  isWhollyKnown,
  list,
  type ListValue,
  mapChildren,
  nameless,
  nullValue,
  number,
  numberOf,
  object,
  type ObjectValue,
  standingFor,
  string,
  textOf,
  unknown,
  type UnknownValue,
  type Value,
} from './value';

const isPrimitive = (value: Value): boolean => textOf(value) !== undefined;

/** Terraform converts a set beside a list by rules of its own. */
export const mixesSets = (values: readonly Value[]): boolean =>
  new Set(values.flatMap((value) => (value.kind === 'list' ? value.isSet : []))).size > 1;

/** Whether there is nothing to convert: at most one value has a type, or all those have the same primitive one. */
function areAlike(values: readonly Value[]): boolean {
  let first: Value['kind'] | undefined;
  for (const { kind } of values) {
    if (kind === 'null' || kind === 'unknown') continue;
    if (first && (kind !== first || kind === 'list' || kind === 'object')) return false;
    first = kind;
  }
  return true;
}

/** Whether the values surely convert to one type. */
export function haveCommonType(values: readonly Value[]): boolean {
  if (areAlike(values)) return true;
  const known = values.filter(({ kind }) => kind !== 'null' && kind !== 'unknown');
  const kinds = new Set(known.map(({ kind }) => kind));
  if (known.every(isPrimitive)) return kinds.size < 2 || kinds.has('string');
  if (kinds.size > 1) return false;
  const shapes = new Set(
    known.map((value) =>
      value.kind === 'object' ? [...value.entries.keys()].sort().join() : String(childrenOf(value).length),
    ),
  );
  const rows = known.map(childrenOf);
  if (mixesSets(known))
    return rows.flat().every((item, _, [first]) => item.kind === first?.kind && !childrenOf(item).length);
  return shapes.size > 1
    ? rows.every(haveCommonType) && haveCommonType(rows.flat())
    : (rows[0] ?? []).every((_, index) => haveCommonType(rows.flatMap((row) => row[index] ?? [])));
}

/** Converts values to their common type, as a list, a map or the two sides of a conditional must have. */
export function unify(values: readonly Value[]): readonly Value[] {
  if (areAlike(values)) return values;
  const known = values.filter(({ kind }) => kind !== 'null' && kind !== 'unknown');
  const [first] = known;
  if (!first || known.every(isEmpty)) return values;
  if (known.every(isPrimitive)) {
    if (!known.some(({ kind }) => kind === 'string')) return values;
    return values.map((value) =>
      value.kind === 'number' || value.kind === 'bool' ? standingFor(value, string(String(value.value))) : value,
    );
  }
  if (!known.every(({ kind }) => kind === first.kind)) return values;
  // Containers of one shape unify position by position; others pool all their children.
  const shape = (value: Value): string =>
    value.kind === 'object' ? [...value.entries.keys()].sort().join() : String(childrenOf(value).length);
  const firstShape = shape(first);
  const alike = known.every((value) => shape(value) === firstShape);
  const rows = known.map(childrenOf);
  const columns = alike ? childrenOf(first).map((_, index) => rows.flatMap((row) => row[index] ?? [])) : [rows.flat()];
  const converted = new Map<Value, Value>();
  for (const column of columns) {
    unify(column).forEach((value, index) => {
      if (value !== column[index]) converted.set(column[index] ?? value, value);
    });
  }
  return converted.size ? values.map((value) => mapChildren(value, (child) => converted.get(child) ?? child)) : values;
}

export function distinct(items: readonly Value[]): Value[] {
  const byIdentity = new Map<string, Value>();
  for (const item of items) if (!byIdentity.has(identityOf(item))) byIdentity.set(identityOf(item), item);
  return [...byIdentity.values()];
}

/** A set is known only if its items are, and only sets of primitives have an order that can be told. */
export function toSet(items: readonly Value[]): Value {
  const unified = unify(items);
  if (!unified.every(isWhollyKnown)) return unknown('toset', [list(unified)], { members: unified, notNull: true });
  const members = distinct(unified);
  if (members.length > 1 && !members.every(isPrimitive))
    return unknown('toset', [list(members)], { members, notNull: true });
  const compare = (a: Value, b: Value): number =>
    a.kind === 'number' && b.kind === 'number' ? a.value - b.value : compareText(textOf(a) ?? '', textOf(b) ?? '');
  return list(members.sort(compare), true);
}

export function toMap(entries: readonly (readonly [string, Value])[]): Value {
  const values = unify(entries.map(([, value]) => value));
  const map = object(new Map(entries.map(([key, value], index) => [key, values[index] ?? value])));
  map.isMap = true;
  return map;
}

type EvaluateDefault = (expression: Expression) => Value;

/** Converts a variable's value to its `type`. What does not fit is unknown: Terraform would refuse it. */
export function convert(value: Value, written: Expression | undefined, evaluateDefault: EvaluateDefault): Value {
  if (!written) return nameless();
  if (value.kind === 'null') return value;
  const type = unquoted(written);
  if (value.kind === 'unknown') return convertUnknown(value, type, evaluateDefault);
  if (type.kind === 'name') return convertToNamed(value, type.name);
  const inner = type.kind === 'call' ? type.args[0] : undefined;
  if (type.kind !== 'call' || !inner) return value;
  if (value.kind === 'list') return standingFor(value, convertList(value, type.name, inner, evaluateDefault));
  return standingFor(
    value,
    value.kind === 'object' ? convertObject(value, type.name, inner, evaluateDefault) : nameless(),
  );
}

function convertUnknown(value: UnknownValue, type: Expression, evaluateDefault: EvaluateDefault): Value {
  if (!value.operands.length || value.reference) return value;
  const converted = copyOf(value);
  converted.conversion = (later) => {
    const given = value.conversion?.(later) ?? later;
    // A default may take the place of null.
    return given.kind === 'null' ? nameless() : convert(given, type, evaluateDefault);
  };
  const inner = type.kind === 'call' && ['list', 'set', 'map'].includes(type.name) ? type.args[0] : undefined;
  if (!inner) return converted;
  // What a partly known collection surely holds gets the defaults of the type too.
  const { members, fields, pairs, sample } = value;
  const to = (part: Value): Value => convert(part, inner, evaluateDefault);
  converted.members = members?.map(to);
  converted.sample = sample && { key: sample.key, value: to(sample.value), guard: sample.guard };
  converted.fields = fields && new Map(Array.from(fields, ([name, field]) => [name, to(field)]));
  converted.pairs = pairs?.map((pair) => ({ key: pair.key, value: to(pair.value) }));
  return converted;
}

function convertObject(value: ObjectValue, name: string, inner: Expression, evaluateDefault: EvaluateDefault): Value {
  if (name === 'map')
    return toMap(entriesOf(value).map(([key, entry]) => [key, convert(entry, inner, evaluateDefault)]));
  if (name !== 'object' || inner.kind !== 'object') return nameless();
  const attributes = new Map<string, Value>();
  for (const item of inner.items) {
    const key = literalString(item.key) ?? '';
    const optional = item.value.kind === 'call' && item.value.name === 'optional' ? item.value.args : undefined;
    let given = value.entries.get(key);
    if (optional && (!given || given.kind === 'null'))
      given = optional[1] ? evaluateDefault(optional[1]) : (given ?? nullValue());
    attributes.set(key, given ? convert(given, optional ? optional[0] : item.value, evaluateDefault) : nameless());
  }
  return object(attributes);
}

function convertList(value: ListValue, name: string, inner: Expression, evaluateDefault: EvaluateDefault): Value {
  if (name === 'tuple' && inner.kind === 'tuple')
    return list(value.items.map((item, index) => convert(item, inner.items[index], evaluateDefault)));
  const items = value.items.map((item) => convert(item, inner, evaluateDefault));
  return name === 'set' ? toSet(items) : name === 'list' ? list(unify(items)) : nameless();
}

export function convertToNamed(value: Value, type: string): Value {
  if (value.kind === type || !['string', 'number', 'bool'].includes(type)) return value;
  const converted = type === 'string' ? textOf(value) : type === 'number' ? numberOf(value) : boolOf(value);
  if (converted === undefined) return nameless();
  return standingFor(
    value,
    typeof converted === 'string'
      ? string(converted)
      : typeof converted === 'number'
        ? number(converted)
        : bool(converted),
  );
}
