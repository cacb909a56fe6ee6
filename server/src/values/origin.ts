import type { Expression } from '../syntax/tree';
import { copyOf, type Value } from './value';

/** A fact's own text is nowhere in the user's files. */
export const originAt = (site: Expression): Expression | undefined => (site.file.path ? site : undefined);

/** Gives its origin to a new value, which nothing else has seen. */
export function madeAt(value: Value, origin: Expression | undefined): Value {
  value.origin = origin;
  return value;
}

const lacksOrigin = (value: Value): boolean => !value.origin && !(value.kind === 'object' && value.block);

/**
 * Gives what a function newly made its origin, and the secrecy of what it was made from. It copies, since a part that
 * has no origin may also be one of the arguments'.
 */
export function stamped(value: Value, origin: Expression | undefined, sensitive: boolean): Value {
  if (!lacksOrigin(value)) return value;
  const copy = copyOf(value);
  copy.origin = origin;
  copy.sensitive ||= sensitive;
  if (copy.kind === 'list' && copy.items.some(lacksOrigin))
    copy.items = copy.items.map((item) => stamped(item, origin, sensitive));
  if (copy.kind !== 'object') return copy;
  const { entries } = copy;
  let changed: Map<string, Value> | undefined;
  for (const key of entries.keys()) {
    const entry = entries.get(key);
    if (!entry || !lacksOrigin(entry)) continue;
    changed ??= new Map(Array.from(entries.keys(), (name) => [name, entries.get(name) ?? entry]));
    changed.set(key, stamped(entry, origin, sensitive));
  }
  if (changed) Object.assign(copy, { entries: changed, sorted: undefined });
  return copy;
}
