import { groupBy } from '../syntax/grouping';
import type { Path } from '../syntax/traversal';
import { at, HIDDEN, holdsWithheld, isRecord, isWithheld, UNKNOWN } from './data';

/** The narrowest part of a resource that differs. */
export interface Leaf {
  path: Path;
  before: unknown;
  after: unknown;
  /** The two are lists of the same items. */
  reordered?: boolean;
}

/** Whether what differs is shown on both sides, so that something can be concluded from them. */
export const isShown = ({ before, after }: Leaf): boolean => !holdsWithheld([before, after]);

/** Text that is equal for equal data. Providers write "nothing" in many ways, and all give the empty text. */
export function canonical(data: unknown): string {
  if (data === UNKNOWN) return '?';
  if (data === HIDDEN) return '=';
  if (isWithheld(data)) return '…';
  if (Array.isArray(data)) return data.length ? `[${data.map(canonical).join()}]` : '';
  if (!isRecord(data)) return data === null || data === undefined || data === '' ? '' : JSON.stringify(data);
  const entries = Object.keys(data)
    .sort()
    .map((key) => [key, canonical(data[key])])
    .filter(([, text]) => text && text !== 'false' && text !== '0');
  return entries.length ? `{${entries.join()}}` : '';
}

export const isEmpty = (data: unknown): boolean => canonical(data) === '';

export function scalarsIn(data: unknown): (string | number)[] {
  if (typeof data === 'string' || typeof data === 'number') return data === '' ? [] : [data];
  return Array.isArray(data) || isRecord(data) ? Object.values(data).flatMap(scalarsIn) : [];
}

/** The items with the keys left out that a provider keeps by position, such as computed ids. */
function movingParts(before: unknown[], after: unknown[]): [string[], string[]] {
  const keys = new Set([...before, ...after].flatMap((item) => (isRecord(item) ? Object.keys(item) : [])));
  const stays = (key: string): boolean =>
    after.every(
      (item, index) => at(item, key) === UNKNOWN || canonical(at(item, key)) === canonical(at(before[index], key)),
    );
  const moving = [...keys].filter((key) => !stays(key));
  const textOf = (item: unknown): string => canonical(isRecord(item) ? moving.map((key) => at(item, key)) : item);
  return [before.map(textOf), after.map(textOf)];
}

/** For each item of `before`, its position in `after`; undefined unless they hold the same items. */
export function permutationOf(before: unknown[], after: unknown[]): number[] | undefined {
  const [old, planned] = movingParts(before, after);
  const positions = groupBy([...planned.keys()].reverse(), (index) => planned[index]);
  const order = old.flatMap((text) => positions.get(text)?.pop() ?? []);
  return order.length === after.length && order.some((position, index) => position !== index) ? order : undefined;
}

const MOST_COMPARED = 30;

/** A set puts a changed item in a new position, so items are paired by likeness. */
function pairsOf(before: unknown[], after: unknown[]): [unknown, number][] {
  const unmatched = groupBy(before.keys(), (index) => canonical(before[index]));
  const changed = [...after.keys()].filter((index) => unmatched.get(canonical(after[index]))?.shift() === undefined);
  const left = [...unmatched.values()].flat().sort((a, b) => a - b);
  const likeness = (old: unknown, planned: unknown): number => {
    const parts = new Set(scalarsIn(planned).map((part) => String(part).toLowerCase()));
    return scalarsIn(old).filter((part) => parts.has(String(part).toLowerCase())).length;
  };
  return changed.map((index, position) => {
    if (changed.length > MOST_COMPARED) return [before[left[position] ?? 0], index];
    const scores = left.map((candidate) => likeness(before[candidate], after[index]));
    const [best = 0] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    return [before[best], index];
  });
}

export function leavesOf(before: unknown, after: unknown, path: Path = []): Leaf[] {
  if (before === after || ((before ?? null) === null && (after ?? null) === null)) return [];
  if (isRecord(before) && isRecord(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => leavesOf(at(before, key), at(after, key), [...path, key]));
  }
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length)
    return [{ path, before, after }];
  if (canonical(before) === canonical(after))
    return after.flatMap((item, index) => leavesOf(before[index], item, [...path, index]));
  if (before.length > 1 && permutationOf(before, after)) return [{ path, before, after, reordered: true }];
  return pairsOf(before, after).flatMap(([old, index]) => leavesOf(old, after[index], [...path, index]));
}
