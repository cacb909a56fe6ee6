import type { Expression } from '../syntax/tree';
import { commonEntryOf } from './branches';
import { comparableIdentity, identityOf } from './identity';
import { madeAt } from './origin';
import type { Scope } from './scope';
import {
  entriesOf,
  failure,
  hasFailed,
  isNamespace,
  nullValue,
  number,
  numberOf,
  string,
  textOf,
  unknown,
  type UnknownValue,
  type Value,
} from './value';

/** `container.key` and `container[key]`, which mean the same. A result that is made here may be given the `origin`. */
export function access(container: Value, key: Value, scope: Scope, origin?: Expression): Value {
  if (hasFailed(container) || hasFailed(key)) return failure();
  if (container.kind === 'unknown') return accessUnknown(container, key, scope, origin);
  const { lenient } = scope.context;
  if (lenient && container.kind === 'null') return container;
  if (key.kind === 'unknown') return unknown('index', [key, container], { reach: 1 });
  const name = textOf(key);
  if (container.kind === 'object' && name !== undefined) {
    return (
      container.entries.get(name) ??
      (!lenient ? madeAt(failure(), origin) : numberOf(key) === 0 ? container : nullValue())
    );
  }
  if (container.kind !== 'list') return madeAt(failure(), origin);
  const position = numberOf(key);
  if (!lenient) return (position !== undefined && !container.isSet && container.items[position]) || failure();
  if (position !== undefined) return container.items[position] ?? nullValue();
  const [only = nullValue(), second] = container.items;
  return second ? failure() : access(only, key, scope);
}

/** The most common cases of `access`, such as `var.name`, which need no key to be made. */
export function memberOf(container: Value, name: string): Value | undefined {
  if (container.kind === 'object') return container.entries.get(name);
  return container.kind === 'unknown' && isNamespace(container) ? container.lookup?.(name) : undefined;
}

function accessUnknown(container: UnknownValue, key: Value, scope: Scope, origin: Expression | undefined): Value {
  const { sample, reference } = container;
  const name = textOf(key);
  const doubtful = scope.trying && container.operation === 'guarded';
  const found = name === undefined || doubtful ? undefined : (container.fields?.get(name) ?? container.lookup?.(name));
  if (found) return found;
  const common = name === undefined ? undefined : commonEntryOf(container, name);
  if (common) return common;
  if (sample && isSameKey(key, sample.key)) return sample.value;
  if (reference) {
    const attribute = reference.attribute ?? name;
    const inner = unknown('index', [container, key]);
    inner.reference = { resource: reference.resource, attribute };
    inner.notNull = true;
    return madeAt(inner, origin);
  }
  const instance = sample?.value.kind === 'unknown' ? sample.value.reference : undefined;
  if (container.operation === 'guarded' && instance && !instance.attribute && !doubtful)
    return anyInstance(container, key);
  const element = unknown('index', [container, key]);
  // A key of a partly known map may be one of the steady ones.
  if (container.fields ?? container.members) element.reach = 0;
  return madeAt(element, origin);
}

/** An identity costs a walk through all that the value is made of, so the operations are compared first. */
function isSameKey(a: Value, b: Value): boolean {
  if (a.kind !== b.kind || (a.kind === 'unknown' && b.kind === 'unknown' && a.operation !== b.operation)) return false;
  return comparableIdentity(a) === identityOf(b);
}

/** It is not known which instance of the resource this is. As with any other, its attributes are not null. */
function anyInstance(instances: UnknownValue, key: Value): Value {
  const lookup = (name: string): Value => unknown('index', [instance, string(name)], { notNull: true });
  const instance = unknown('index', [instances, key], { notNull: true, lookup });
  return instance;
}

export interface Element {
  key: Value;
  value: Value;
}

/** The elements of a known collection, in Terraform's order. */
export function elementsOf(collection: Value): Element[] | undefined {
  if (collection.kind === 'list') {
    return collection.items.map((value, index) => ({ key: collection.isSet ? value : number(index), value }));
  }
  if (collection.kind !== 'object') return undefined;
  return entriesOf(collection).map((entry) => ({ key: keyOf(collection, entry[0]), value: entry[1] }));
}

/** What a partly known map surely holds. */
export function sureEntriesOf(map: UnknownValue): readonly Element[] {
  if (!map.fields) return map.pairs ?? [];
  return [...Array.from(map.fields, ([name, value]) => ({ key: keyOf(map, name), value })), ...(map.pairs ?? [])];
}

export function keyOf(collection: Value, name: string): Value {
  const key = string(name);
  key.sensitive = collection.sensitive;
  return key;
}

/** An element that stands for any one of an unknown collection. Equal collections give equal samples. */
export function sampleOf(collection: UnknownValue): Element & { guard: () => string } {
  if (collection.sample) return collection.sample;
  const key = unknown('key', [collection], { reach: 0, notNull: true });
  const value = collection.operation === 'toset' ? key : unknown('index', [collection, key], { reach: 0 });
  return { key, value, guard: () => identityOf(collection) };
}
