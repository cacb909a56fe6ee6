import { type Entry, entryOf, formatEntry, ignoreChangesOf } from '../config/ignore-changes';
import type { Path } from '../syntax/traversal';
import { type Block, blockOf, type Expression } from '../syntax/tree';
import { string } from '../values/value';
import type { Subject } from './inventory';
import { type Place, topOf } from './places';

/** One item of `ignore_changes`. */
export interface WrittenEntry {
  item: Expression;
  entry: Entry;
}

export function entriesIn(resource: Block): WrittenEntry[] {
  const list = resource.type === 'resource' ? ignoreChangesOf(resource)?.value : undefined;
  if (list?.kind !== 'tuple') return [];
  return list.items.map((item) => ({ item, entry: entryOf(item) })).filter(({ entry }) => entry.length);
}

/** A place that lies in the entry, and whose value is the entry's text. */
export function placeOfEntry(subject: Subject, { item, entry }: WrittenEntry, path: Path): Place {
  const value = string(formatEntry(entry));
  value.origin = item;
  const parent = topOf(subject);
  const block = blockOf(subject.block, 'lifecycle') ?? subject.block;
  return { ...parent, parent, path, value, block, attribute: ignoreChangesOf(subject.block) };
}

export const isEntry = ({ attribute, subject }: Place): boolean =>
  !!attribute && attribute === ignoreChangesOf(subject.block);
