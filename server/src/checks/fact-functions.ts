import { ignores } from '../config/lifecycle';
import { FUNCTIONS } from '../values/functions';
import { digestOf } from '../values/functions/digests';
import { decodeJson } from '../values/functions/encodings';
import { equal } from '../values/identity';
import { quote } from '../values/render';
import type { Functions, Implementation } from '../values/scope';
import { compilePattern, partsOf, sketchOf } from '../values/text';
import {
  bool,
  childrenOf,
  fromData,
  isEmpty,
  list,
  nameless,
  nullValue,
  object,
  string,
  textOf,
  type UnknownValue,
  type Value,
} from '../values/value';
import { identifyDifferentThings, knownStartOf } from './identifiers';
import { canonicalQuantity, goDuration, nanosOf, secondsOf } from './quantities';

function referenceName({ reference, operation }: UnknownValue): string | undefined {
  if (reference) return [reference.resource.type, reference.attribute].filter(Boolean).join('.');
  return operation === 'path.cwd' ? operation : operation === 'abspath' ? 'abspath()' : undefined;
}

/** Only what surely is part of the value: not the branches of an unknown condition, for one. */
function referencesIn(value: Value, seen: Set<Value>): string[] {
  if (seen.has(value)) return [];
  seen.add(value);
  if (value.kind !== 'unknown') return childrenOf(value).flatMap((child) => referencesIn(child, seen));
  const name = referenceName(value);
  if (name) return [name];
  const sure = value.operation === 'if' ? [] : value.operands.slice(0, value.reach);
  const parts = [...sure, ...(value.members ?? []), ...(value.sample ? [value.sample.value] : [])];
  return parts.flatMap((part) => referencesIn(part, seen));
}

/** Whether an unknown part of a value went through this function or operator. */
function passes(whole: Value, operation: string): boolean {
  const parts = new Set([whole]);
  for (const part of parts) {
    if (part.kind !== 'unknown') for (const child of childrenOf(part)) parts.add(child);
    else if (!part.reference) {
      if (part.operation === operation) return true;
      for (const operand of part.operands) parts.add(operand);
      for (const member of part.members ?? []) parts.add(member);
    }
  }
  return false;
}

/** The name of the attribute that a value is, whole: `x.attributes`, but not `x.attributes["one"]`. */
export function wholeAttribute(value: Value): string | undefined {
  const holder = value.kind === 'unknown' ? value.operands[0] : undefined;
  return value.kind === 'unknown' && holder?.kind === 'unknown' && holder.reference && !holder.reference.attribute
    ? referenceName(value)
    : undefined;
}

/** The attribute that a value is, by all its names and no index: `aws_acm_certificate.domain_validation_options.domain_name`. */
function attributePathOf(value: Value | undefined): string | undefined {
  if (value?.kind !== 'unknown') return undefined;
  const {
    operation,
    operands: [holder, key],
    reference,
    sample,
  } = value;
  if (reference && !reference.attribute) return reference.resource.type;
  if (operation === 'guarded') return attributePathOf(sample?.value);
  // An unknown key comes before its known collection.
  if (!['index', 'element', 'one'].includes(operation) || key?.kind === 'list' || key?.kind === 'object')
    return undefined;
  const [path, name] = [attributePathOf(holder), textOf(key)];
  const isInstanceKey = holder?.kind === 'unknown' && holder.operation === 'guarded' && !path?.includes('.');
  return path && name !== undefined && !/^\d+$/.test(name) && !isInstanceKey ? `${path}.${name}` : path;
}

function mergedInto(value: Value): string[] {
  // A `for` with no condition that keeps every key of a map, whatever it does to the values.
  const [, collection, condition, key] = value.kind === 'unknown' && value.operation === 'object' ? value.operands : [];
  if (collection && condition === key && key?.kind === 'unknown' && key.operation === 'key')
    return mergedInto(collection);
  return value.kind === 'unknown' && value.operation === 'merge'
    ? value.operands.flatMap(mergedInto)
    : [wholeAttribute(value) ?? []].flat();
}

/** What a policy document's data source makes of its arguments alone. */
const RENDERED = new Set(['json', 'minified_json', 'policy_data']);

const isRendered = (value: Value): boolean => value.kind === 'unknown' && !!value.reference;

/** The actions of a policy. Unknown where they cannot all be listed. */
function actionsIn(policy: Value): Value {
  const under = (holder: Value, name: string): readonly Value[] => {
    const part = holder.kind === 'object' ? holder.entries.get(name) : nameless();
    return part?.kind === 'list' ? part.items : [part ?? []].flat();
  };
  const actions = under(decodeJson(policy) ?? nameless(), 'Statement').flatMap((each) => under(each, 'Action'));
  return actions.every(({ kind }) => kind === 'string') ? list(actions) : nameless();
}

/** A policy can be spelt in many ways that the provider takes for one, but all name the same actions. */
function documentsDiffer(a: Value, b: Value): boolean | undefined {
  return equal(a, b, true) ? false : (namesDiffer(a, b) ?? (differs(actionsIn(a), actionsIn(b)) || undefined));
}

export function differs(a: Value, b: Value): boolean | undefined {
  if (a.kind === 'list' && b.kind === 'list') {
    const results = [...a.items.map((item) => lacks(b, item)), ...b.items.map((item) => lacks(a, item))];
    if (results.includes(undefined) && (outnumbers(a.items, b.items) || outnumbers(b.items, a.items))) return true;
    return results.includes(true) || (results.includes(undefined) ? undefined : false);
  }
  if (a.kind === 'object' && b.kind === 'object') {
    const keys = [...new Set([...a.entries.keys(), ...b.entries.keys()])];
    const results = keys.map((key) =>
      differs(a.entries.get(key) ?? fromData(null), b.entries.get(key) ?? fromData(null)),
    );
    return results.includes(true) || (results.includes(undefined) ? undefined : false);
  }
  if (
    (a.kind === 'string' || a.kind === 'unknown') &&
    (b.kind === 'string' || b.kind === 'unknown') &&
    a.encodes &&
    b.encodes
  )
    return isRendered(a) || isRendered(b) ? documentsDiffer(a, b) : differs(a.encodes, b.encodes);
  const same = equal(a, b, true);
  return same === undefined ? namesDiffer(a, b) : !same;
}

/** Whether one list has more different items than the other has items at all, whatever those are. */
function outnumbers(many: readonly Value[], few: readonly Value[]): boolean {
  const apart: Value[] = [];
  if (many.length <= few.length) return false;
  for (const item of many)
    if (apart.length <= few.length && apart.every((each) => differs(each, item))) apart.push(item);
  return apart.length > few.length;
}

/** Ids of different things are different, and so are texts with different known starts or ends. */
function namesDiffer(a: Value, b: Value): true | undefined {
  const [left, right] = [partsOf(a), partsOf(b)];
  const [leftStart, rightStart] = [knownStartOf(a), knownStartOf(b)];
  if (!leftStart.startsWith(rightStart) && !rightStart.startsWith(leftStart)) return true;
  const [leftEnd = '', rightEnd = ''] = [textOf(left.at(-1)), textOf(right.at(-1))];
  if (!leftEnd.endsWith(rightEnd) && !rightEnd.endsWith(leftEnd)) return true;
  if (left.length !== right.length) return undefined;
  const unequal = left.flatMap((part, index) =>
    ((other) => (other && !equal(part, other, true) ? [[part, other]] : []))(right[index]),
  );
  const [x, y] = unequal[0] ?? [];
  if (unequal.length !== 1 || !x || !y) return undefined;
  const [one, two] = [x, y].map((part) => (part.kind === 'unknown' ? part.reference : undefined));
  if (
    one &&
    one.resource.type === two?.resource.type &&
    [one, two].every(({ attribute = '' }) => RENDERED.has(attribute))
  )
    return differs(one.resource.arguments, two.resource.arguments) || undefined;
  return identifyDifferentThings(x, y) || undefined;
}

function lacks(collection: Value, item: Value): boolean | undefined {
  if (collection.kind === 'unknown')
    return collection.members?.some((member) => differs(member, item) === false) ? false : undefined;
  const results = childrenOf(collection).map((member) => differs(member, item));
  return results.includes(false) ? false : results.includes(undefined) ? undefined : true;
}

export function isSet(value: Value): boolean | undefined {
  if (value.kind === 'unknown') return value.notNull || undefined;
  return value.kind === 'list' || value.kind === 'object' ? !isEmpty(value) : value.kind !== 'null';
}

const maybe = (result: boolean | number | string | undefined): Value | undefined =>
  result === undefined ? undefined : fromData(result);

function ofText(compute: (text: string) => number | string | undefined): Implementation {
  return ([value]) => ((text) => (text === undefined ? undefined : maybe(compute(text))))(textOf(value));
}

/** The same function, taking `null` for an empty collection. */
function nullAsEmpty(name: string, empty: () => Value, positions: number): [string, Implementation] {
  const original = FUNCTIONS.get(name);
  return [
    name,
    (args, scope) =>
      original?.(
        args.map((arg, index) => (arg.kind === 'null' && index < positions ? empty() : arg)),
        scope,
      ),
  ];
}

const OWN: Record<string, Implementation> = {
  matches: ([subject, pattern]) => {
    const text = textOf(subject);
    return subject?.kind === 'null'
      ? bool(false)
      : text === undefined
        ? undefined
        : maybe(
            compilePattern(textOf(pattern) ?? '(')
              ?.matcher(text)
              .find(),
          );
  },
  sketch: ([value]) => value && (value.kind === 'null' ? value : string(sketchOf(value))),
  references: ([value]) => value && list([...new Set(referencesIn(value, new Set()))].map(string)),
  passes: ([value, name]) => value && bool(passes(value, textOf(name) ?? '')),
  attribute: ([value]) => value && string(attributePathOf(value) ?? ''),
  digest: ([value]) => value && fromData(digestOf(value)),
  merged: ([value]) => value && list(mergedInto(value).map(string)),
  // Unlike a `for`, it does not evaluate the arguments that it leaves out.
  without: ([holder, names]) => {
    if (holder?.kind !== 'object' || !names) return undefined;
    const dropped = childrenOf(names).map(textOf);
    const kept = [...holder.entries.keys()].filter((name) => !dropped.includes(name));
    return object(new Map(kept.map((name) => [name, holder.entries.get(name) ?? nullValue()])));
  },
  knownkeys: ([value]) =>
    list(
      [
        ...((value?.kind === 'object' ? value.entries : value?.kind === 'unknown' ? value.fields : undefined)?.keys() ??
          []),
      ].map(string),
    ),
  target: ([value]) => (value?.kind === 'unknown' ? value.reference?.resource.arguments : nullValue()),
  sibling: ([value, name]) => {
    const resource = value?.kind === 'unknown' && value.reference ? value.operands[0] : undefined;
    return resource?.kind === 'unknown' ? resource.lookup?.(textOf(name) ?? '') : undefined;
  },
  ignored: ([resource, ...steps]) => {
    const block = resource?.kind === 'object' ? resource.block : undefined;
    const path = steps.flatMap((step) => (step.kind === 'number' ? step.value : (textOf(step) ?? [])));
    return block && path.length === steps.length ? bool(ignores(block, path)) : undefined;
  },
  same: ([a, b]) => a && b && bool(equal(a, b, true) === true),
  isset: ([value]) => value && maybe(isSet(value)),
  differs: ([a, b]) => a && b && maybe(differs(a, b)),
  lacks: ([collection, item]) => collection && item && maybe(lacks(collection, item)),
  seconds: ofText(secondsOf),
  goduration: ofText((text) => goDuration(secondsOf(text) ?? NaN)),
  quantity: ofText(canonicalQuantity),
  amount: ofText((text) => ((nanos) => (nanos === undefined ? undefined : Number(nanos) / 1e9))(nanosOf(text))),
  quote: ([value]) => value && string(quote(value)),
};

export const FACT_FUNCTIONS: Functions = new Map([
  ...FUNCTIONS,
  ...Object.entries(OWN),
  ...['length', 'contains', 'toset', 'tolist', 'flatten', 'compact', 'distinct'].map((name) =>
    nullAsEmpty(name, () => list([]), 1),
  ),
  ...['keys', 'values'].map((name) => nullAsEmpty(name, () => object(new Map()), 1)),
  ...['concat', 'setunion', 'setsubtract', 'setintersection'].map((name) =>
    nullAsEmpty(name, () => list([]), Infinity),
  ),
]);
