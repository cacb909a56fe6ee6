import { LIMITS } from '../../syntax/limits';
import { access, type Element, elementsOf, sureEntriesOf } from '../access';
import { convertToNamed, distinct, toMap, toSet, unify } from '../conversion';
import { equal, identityOf } from '../identity';
import { arithmetic } from '../operators';
import type { Implementation } from '../scope';
import { graphemes } from '../text';
import {
  bool,
  boolOf,
  childrenOf,
  compareText,
  entriesOf,
  failure,
  isEmpty,
  isWhollyKnown,
  list,
  markSensitive,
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
} from '../value';

type Items = readonly Value[];
type Sample = NonNullable<UnknownValue['sample']>;

const itemsOf = (value: Value | undefined): Items | undefined => (value?.kind === 'list' ? value.items : undefined);
const knownItemsOf = (value: Value | undefined): Items | undefined =>
  value && isWhollyKnown(value) ? itemsOf(value) : undefined;
const sureItemsOf = (value: Value | undefined): Items =>
  (value?.kind === 'unknown' ? value.members : itemsOf(value)) ?? [];

/** A list of which only some members are known. */
const partly = (name: string, args: Items, members: Items): Value => unknown(name, args, { members, notNull: true });

/** The item that stands for the unknown ones of a list. With `deep`, of the lists in it. */
function sampledItemOf(collection: Value, deep: boolean): Omit<Sample, 'key'> | undefined {
  const sample = collection.kind === 'unknown' ? collection.sample : undefined;
  if (!sample || !deep || (sample.value.kind !== 'list' && isScalar(sample.value))) return sample;
  const [only, second] = itemsOf(sample.value) ?? [];
  if (only?.kind === 'object' && !second) return { value: only, guard: sample.guard };
  const inner = sampledItemOf(sample.value, deep);
  return inner && { value: inner.value, guard: () => sample.guard() + inner.guard() };
}

/** The same as `partly`, keeping what is known of the other items where they all come from one list. */
function partlyFrom(name: string, args: Items, members: Items, doubts: Items): Value {
  const result = unknown(name, args, { members, notNull: true });
  const item = doubts.length === 1 && doubts[0] ? sampledItemOf(doubts[0], name === 'flatten') : undefined;
  if (item)
    result.sample = {
      key: unknown('key', [result], { reach: 0, notNull: true }),
      value: item.value,
      guard: item.guard,
    };
  return result;
}

function all<Item>(items: readonly (Item | undefined)[] | undefined): Item[] | undefined {
  return items?.includes(undefined) ? undefined : (items as Item[] | undefined);
}

const surelyLacks = (map: Value, key: Value): boolean =>
  map.kind === 'null' ||
  (map.kind === 'object' && [...map.entries.keys()].every((name) => equal(key, string(name), true) === false));

/** `keys` or `values`. */
function sideOfMap(name: string, side: keyof Element): Implementation {
  return (args) => {
    const [map] = args;
    if (map?.kind === 'object') return list((elementsOf(map) ?? []).map((entry) => entry[side]));
    if (map?.kind !== 'unknown') return failure();
    const members = sureEntriesOf(map).map((entry) => entry[side]);
    return members.length ? unknown(name, args, { members, notNull: true, reach: side === 'key' ? 0 : 1 }) : undefined;
  };
}

const merge: Implementation = (args) => {
  const entries = new Map<string, Value>();
  let pairs: readonly Element[] = [];
  let open = false;
  for (const arg of args) {
    if (pairs.length) pairs = pairs.filter(({ key }) => surelyLacks(arg, key));
    if (arg.kind === 'object') for (const entry of entriesOf(arg)) entries.set(entry[0], entry[1]);
    else if (arg.kind === 'unknown') {
      open = true;
      // A later unknown map may replace any earlier value.
      for (const [key, value] of entries)
        entries.set(key, standingFor(value, unknown('unless', [value, arg], { reach: 1 })));
      for (const [key, value] of arg.fields ?? []) entries.set(key, value);
      pairs = pairs.concat(arg.pairs ?? []);
    } else if (arg.kind !== 'null') return failure();
  }
  if (!open) return object(entries);
  const last = args.findLast((arg) => arg.kind !== 'null' && !isEmpty(arg));
  const sample = last?.kind === 'unknown' ? last.sample : undefined;
  return unknown('merge', args, { fields: entries, pairs, sample, notNull: true });
};

const flatten: Implementation = (args) => {
  const members: Value[] = [];
  const doubts: Value[] = [];
  const visit = (value: Value): void => {
    if (value.kind === 'list') value.items.forEach(visit);
    else if (value.kind !== 'unknown' || isScalar(value)) members.push(value);
    else {
      doubts.push(value);
      value.members?.forEach(visit);
    }
  };
  if (args[0]?.kind !== 'list' && args[0]?.kind !== 'unknown') return failure();
  visit(args[0]);
  return doubts.length ? partlyFrom('flatten', args, members, doubts) : list(members);
};

function isScalar(value: Value): boolean {
  if (value.kind !== 'unknown') return true;
  return (
    value.operation === 'template' ||
    (!!value.reference && ['id', 'arn', 'name', undefined].includes(value.reference.attribute))
  );
}

const contains: Implementation = ([collection, wanted], { context }) => {
  if (!wanted || (collection?.kind !== 'list' && collection?.kind !== 'unknown'))
    return collection?.kind === 'null' ? failure() : undefined;
  const results = sureItemsOf(collection).map((item) => equal(item, wanted, context.lenient));
  return results.includes(true)
    ? bool(true)
    : results.includes(undefined) || collection.kind === 'unknown'
      ? undefined
      : bool(false);
};

function asItemOf(map: ObjectValue, fallback: Value): Value | undefined {
  const item = map.isMap ? childrenOf(map).find(({ kind }) => kind !== 'null') : undefined;
  if (!item || item.kind === fallback.kind || textOf(item) === undefined || textOf(fallback) === undefined)
    return fallback;
  return convertToNamed(fallback, item.kind);
}

const lookup: Implementation = ([map, key, fallback], scope) => {
  const name = textOf(key);
  if (!map || !key || name === undefined) return undefined;
  if (map.kind === 'object') return map.entries.get(name) ?? (fallback ? asItemOf(map, fallback) : failure());
  if (map.kind === 'unknown') return map.reference ? access(map, key, scope) : map.fields?.get(name);
  return scope.context.lenient && map.kind === 'null' ? fallback : failure();
};

const coalesce: Implementation = (args) => {
  for (const arg of unify(args)) {
    if (arg.kind === 'unknown') return equal(arg, string(''), false) === false ? arg : undefined;
    if (arg.kind !== 'null' && textOf(arg) !== '') return arg;
  }
  return failure();
};

const range: Implementation = (args) => {
  const numbers = all(args.map(numberOf));
  if (!numbers?.length || !numbers.every(Number.isSafeInteger)) return undefined;
  const [start = 0, limit = 0, step = start <= limit ? 1 : -1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  if (step === 0) return undefined;
  const length = Math.ceil((limit - start) / step);
  // Terraform itself refuses more than 1024.
  return (limit - start) * step >= 0 && length <= 1024
    ? list(Array.from({ length }, (_, index) => number(start + index * step)))
    : failure();
};

const setproduct: Implementation = (args, { context }, site) => {
  const factors = all(args.map(itemsOf));
  if (!factors || factors.length < 2) return undefined;
  if (factors.reduce((rows, { length }) => rows * length, 1) > LIMITS.instancesOfRoot) {
    if (site) context.budget.refuse(`setproduct() gives more than ${LIMITS.instancesOfRoot} combinations`, site);
    return undefined;
  }
  const rows = factors
    .map(unify)
    .reduce<Items[]>((done, factor) => done.flatMap((row) => factor.map((item) => [...row, item])), [[]]);
  const tuples = rows.map((row) => list(row));
  return args.some((arg) => arg.kind === 'list' && arg.isSet) ? toSet(tuples) : list(tuples);
};

function setOperation(keep: (inOthers: boolean[]) => boolean): Implementation {
  return (args) => {
    const [first, ...others] = all(args.map(knownItemsOf)) ?? [];
    const identities = others.map((items) => new Set(items.map(identityOf)));
    const unified = first && unify([...first, ...others.flat()]).slice(0, first.length);
    return unified && toSet(unified.filter((item) => keep(identities.map((set) => set.has(identityOf(item))))));
  };
}

function quantifier(decisive: boolean): Implementation {
  return ([collection]) => {
    const truths = sureItemsOf(collection).map((item) => (item.kind === 'null' ? false : boolOf(item)));
    return truths.includes(decisive)
      ? bool(decisive)
      : truths.includes(undefined) || collection?.kind !== 'list'
        ? undefined
        : bool(!decisive);
  };
}

function numeric(compute: (numbers: number[]) => number | undefined): Implementation {
  return (args) => {
    const numbers = all(args.map(numberOf));
    const result = numbers?.length ? compute(numbers) : undefined;
    return result === undefined ? undefined : number(result + 0);
  };
}

function toPrimitive(type: string): Implementation {
  return ([value]) => {
    if (!value || value.kind === 'null' || (value.kind === 'unknown' && type === 'string')) return value;
    const converted = convertToNamed(value, type);
    if (converted.kind !== 'unknown') return converted;
    // Text with a digit may be a number that is too large to be known here.
    return value.kind === 'unknown' || (value.kind === 'string' && /^[-+.\d]|^inf|^[01]$/i.test(value.value))
      ? undefined
      : failure();
  };
}

export const COLLECTION_FUNCTIONS: Record<string, Implementation> = {
  merge,
  flatten,
  contains,
  lookup,
  coalesce,
  range,
  setproduct,
  length: ([value]) => {
    if (value?.kind === 'string') return number(graphemes(value.value).length);
    if (value?.kind === 'object') return number([...value.entries.keys()].length);
    return value?.kind === 'list' ? number(value.items.length) : value?.kind === 'unknown' ? undefined : failure();
  },
  concat: (args) => {
    if (args.some(({ kind }) => kind !== 'list' && kind !== 'unknown')) return failure();
    const members = args.flatMap(sureItemsOf);
    // Lists are converted to one type and tuples are not, and the two are not told apart here.
    const typeOf = (items: Items): number =>
      new Set(items.filter((item) => textOf(item) !== undefined).map(({ kind }) => kind)).size;
    if (typeOf(members) > 1 && args.every((arg) => typeOf(sureItemsOf(arg)) < 2)) return undefined;
    const doubts = args.filter(({ kind }) => kind === 'unknown');
    return doubts.length ? partlyFrom('concat', args, members, doubts) : list(members);
  },
  compact: (args) => {
    const kept = sureItemsOf(args[0]).filter(
      (item) => item.kind !== 'null' && equal(item, string(''), false) === false,
    );
    const texts = kept.map((item) => (item.kind === 'unknown' ? item : convertToNamed(item, 'string')));
    const sure = itemsOf(args[0])?.every((item) => item.kind !== 'unknown' || kept.includes(item));
    return sure ? list(texts) : partly('compact', args, texts);
  },
  distinct: (args) => {
    const items = knownItemsOf(args[0]);
    return items ? list(distinct(unify(items))) : partlyFrom('distinct', args, sureItemsOf(args[0]), args);
  },
  keys: sideOfMap('keys', 'key'),
  values: sideOfMap('values', 'value'),
  element: ([collection, position]) => {
    const [items, index] = [itemsOf(collection), numberOf(position)];
    if (!items || index === undefined || index < 0) return undefined;
    return items[index % items.length] ?? failure();
  },
  index: ([collection, wanted]) => {
    const results = wanted && all(itemsOf(collection)?.map((item) => equal(item, wanted, false)));
    return results && (results.includes(true) ? number(results.indexOf(true)) : failure());
  },
  coalescelist: (args) => {
    const first = args.find((arg) => arg.kind !== 'null' && itemsOf(arg)?.length !== 0) ?? failure();
    return first.kind === 'unknown' && !first.failed ? undefined : first;
  },
  one: ([collection]) => {
    const items = itemsOf(collection);
    return items && (items.length > 1 ? failure() : (items[0] ?? nullValue()));
  },
  reverse: ([collection]) => ((items) => items && list(items.toReversed()))(itemsOf(collection)),
  slice: ([collection, from, to]) => {
    const [items, start, end] = [itemsOf(collection), numberOf(from), numberOf(to)];
    if (!items || start === undefined || end === undefined) return undefined;
    return start >= 0 && start <= end && end <= items.length ? list(items.slice(start, end)) : failure();
  },
  sort: ([collection]) => {
    const items = knownItemsOf(collection)?.map((item) => convertToNamed(item, 'string'));
    return items?.every(({ kind }) => kind === 'string')
      ? list(items.sort((a, b) => compareText(textOf(a) ?? '', textOf(b) ?? '')))
      : undefined;
  },
  zipmap: ([keys, values]) => {
    const [names, items] = [all(itemsOf(keys)?.map(textOf)), itemsOf(values)];
    if (!names || !items) return undefined;
    return names.length === items.length
      ? object(new Map(items.map((item, index) => [names[index] ?? '', item])))
      : failure();
  },
  setunion: (args) =>
    args.every(({ kind }) => kind === 'list')
      ? toSet(args.flatMap(sureItemsOf))
      : partly('setunion', args, args.flatMap(sureItemsOf)),
  setintersection: setOperation((inOthers) => !inOthers.includes(false)),
  setsubtract: setOperation((inOthers) => !inOthers.includes(true)),
  alltrue: quantifier(false),
  anytrue: quantifier(true),
  sum: ([collection], scope) =>
    numeric((numbers) =>
      numbers.reduce<number | undefined>((sum, next) => (sum === undefined ? sum : arithmetic('+', sum, next)), 0),
    )(itemsOf(collection) ?? [], scope),
  min: numeric((numbers) => numbers.reduce((a, b) => Math.min(a, b))),
  max: numeric((numbers) => numbers.reduce((a, b) => Math.max(a, b))),
  abs: numeric(([value = 0]) => Math.abs(value)),
  ceil: numeric(([value = 0]) => Math.ceil(value)),
  floor: numeric(([value = 0]) => Math.floor(value)),
  tostring: toPrimitive('string'),
  tonumber: toPrimitive('number'),
  tobool: toPrimitive('bool'),
  tolist: ([value]) =>
    value?.kind === 'list'
      ? standingFor(value, list(unify(value.items)))
      : value?.kind === 'null' || value?.kind === 'unknown'
        ? value
        : failure(),
  tomap: ([value]) =>
    value?.kind === 'object'
      ? standingFor(value, toMap(entriesOf(value)))
      : value?.kind === 'null' || value?.kind === 'unknown'
        ? value
        : failure(),
  toset: (args) => {
    const [value] = args;
    if (value?.kind === 'unknown') return partly('toset', args, sureItemsOf(value));
    return value?.kind === 'list' ? toSet(value.items) : value?.kind === 'null' ? value : failure();
  },
  sensitive: ([value]) => value && markSensitive(value),
  nonsensitive: ([value]) => value && markSensitive(value, false),
};
