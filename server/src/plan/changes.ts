import { startsWithPath } from '../syntax/traversal';
import { type Leaf, leavesOf } from './leaves';
import type { Plan, PlannedChange } from './plan';

/** A planned change, with the parts in which its two sides differ. */
export interface Change extends PlannedChange {
  /** The address of its block: no instance keys. */
  block: string;
  /** For a replacement, only those that force it: all else is reset with it. */
  leaves: Leaf[];
  /** Those too. */
  allLeaves: Leaf[];
}

export const withoutKeys = (address: string): string => address.replace(/\[(?:"(?:\\.|[^"\\])*"|[\d*]+)\]/g, '');

function compared(planned: PlannedChange): Change {
  const { address, action, ordered, before, after, replacePaths } = planned;
  const allLeaves = ['update', 'replace', 'read'].includes(action) ? leavesOf(before ?? {}, after ?? {}) : [];
  // The index of a set's item is not told alike in the two places.
  const names = (path: readonly unknown[]): string[] => path.filter((step) => typeof step === 'string');
  const forcing = allLeaves.filter(({ path }) =>
    replacePaths.some((each) => startsWithPath(names(path), names(each)) || startsWithPath(names(each), names(path))),
  );
  const leaves = action === 'replace' && forcing.length ? forcing : allLeaves;
  return { ...planned, block: withoutKeys(address), leaves: ordered ? [] : leaves, allLeaves };
}

export const changesOf = (plan: Plan): Map<string, Change> =>
  new Map(plan.changes.map((change) => [change.address, compared(change)]));
