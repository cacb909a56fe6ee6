import { groupBy } from '../syntax/grouping';
import type { Change } from './changes';
import type { PlanConfiguration } from './configuration';
import { at, isRecord, UNKNOWN } from './data';
import { canonical, isShown, type Leaf, scalarsIn } from './leaves';

/** Two resources that undo each other, so that each plan changes one of them. */
export interface OwnerConflict {
  /** The one whose argument stands for the whole setting. */
  owner: Change;
  leaf: Leaf;
  other: Change;
  /** An argument of the other, and the owner's attribute that it equals. */
  link: [string, string];
}

/** The values that one side has more often than the other. */
function surplus(more: unknown, fewer: unknown): Set<string> {
  const counts = groupBy(scalarsIn(fewer).map(String), (text) => text);
  return new Set(
    scalarsIn(more)
      .map(String)
      .filter((text) => counts.get(text)?.pop() === undefined),
  );
}

function effectsOf(change: Change): { leaf: Leaf; added: Set<string>; removed: Set<string> }[] {
  const leaves =
    change.action === 'create' ? [{ path: [], before: null, after: change.after }] : change.leaves.filter(isShown);
  return leaves
    .filter(({ after }) => after !== UNKNOWN)
    .map((leaf) => ({
      leaf,
      added: surplus([leaf.after, keyOf(leaf, leaf.after)], leaf.before),
      removed: surplus([leaf.before, keyOf(leaf, leaf.before)], leaf.after),
    }));
}

const keyOf = ({ path, before, after }: Leaf, side: unknown): unknown =>
  side && !(before && after) && path.length > 1 ? path.at(-1) : undefined;

function namesOf({ before, after }: Change): [string, string][] {
  const values = before ?? after;
  return Object.entries(isRecord(values) ? values : {}).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' && value ? [[name, value]] : [],
  );
}

/** Whether the second plan asks of a resource just what the first left it at, so that nobody edited it in between. */
function wasInPlace(change: Change, earlier: Change | undefined, configuration: PlanConfiguration): boolean {
  if (earlier?.action !== 'no-op') return false;
  const paths =
    change.action === 'create'
      ? configuration.argumentsOf(change.block).map((name) => [name])
      : change.leaves.filter(({ after }) => after !== UNKNOWN).map(({ path }) => path.slice(0, 1));
  return paths.every((path) => !surplus(at(change.after, ...path), at(earlier.after, ...path)).size);
}

const MOST_NEIGHBOURS = 50;

/** Finds where the second plan undoes, through another resource, what the first one did. */
export function conflictsBetween(
  first: ReadonlyMap<string, Change>,
  second: ReadonlyMap<string, Change>,
  configuration: PlanConfiguration,
): OwnerConflict[] {
  const acts = ({ action, type }: Change): boolean =>
    ['create', 'update', 'replace'].includes(action) && type !== 'output';
  const earlier = [...first.values()].filter(
    (change) => acts(change) && second.get(change.address)?.action === 'no-op',
  );
  const byValue = groupBy(
    earlier.flatMap((change) =>
      namesOf(second.get(change.address) ?? change).map(([name, value]) => ({ change, name, value })),
    ),
    ({ value }) => value,
  );
  const conflicts: OwnerConflict[] = [];
  for (const later of second.values()) {
    if (!acts(later)) continue;
    const settled = first.get(later.address);
    if (!wasInPlace(later, settled, configuration)) continue;
    const meetings = namesOf(later).flatMap(([name, value]) =>
      (byValue.get(value) ?? []).slice(0, MOST_NEIGHBOURS).map((theirs) => ({ name, theirs })),
    );
    for (const [one, shared] of groupBy(meetings, ({ theirs }) => theirs.change)) {
      const refers = (from: Change, name: string, to: Change): boolean =>
        configuration.upstreamOf(from.block, name).blocks.has(to.block);
      const byLikelihood = [
        ...shared.filter(({ name, theirs }) => refers(later, name, one) || refers(one, theirs.name, later)),
        ...shared.filter(({ name, theirs }) =>
          [name, theirs.name].some((each) => /(?:^|_)(?:id|arn|name|path|bucket|role|filename)$/.test(each)),
        ),
      ];
      const conflict = byLikelihood[0] && conflictOf(one, later, [byLikelihood[0].theirs.name, byLikelihood[0].name]);
      if (conflict) conflicts.push(conflict);
    }
  }
  return conflicts;
}

function conflictOf(one: Change, later: Change, [ofOne, ofLater]: [string, string]): OwnerConflict | undefined {
  const meet = (a: Set<string>, b: Set<string>): boolean => [...a].some((text) => b.has(text));
  for (const done of effectsOf(one)) {
    for (const undone of effectsOf(later)) {
      const flipped =
        done.leaf.path.length > 0 &&
        canonical(done.leaf.before) === canonical(undone.leaf.after) &&
        canonical(done.leaf.after) === canonical(undone.leaf.before);
      if (!flipped && !meet(done.removed, undone.added) && !meet(done.added, undone.removed)) continue;
      const firstOwns = done.leaf.path.length > 0 && (done.removed.size > 0 || !undone.leaf.path.length);
      return firstOwns
        ? { owner: one, leaf: done.leaf, other: later, link: [ofLater, ofOne] }
        : { owner: later, leaf: undone.leaf, other: one, link: [ofOne, ofLater] };
    }
  }
  // Two that each make one thing, such as a file, find it gone in turn.
  const name = ofOne;
  const leaf = { path: [name], before: null, after: at(one.after, name) };
  const twins = one.action === 'create' && later.action === 'create' && one.type === later.type && ofOne === ofLater;
  return twins && /^(?:filename|path|name)$/.test(name)
    ? { owner: one, leaf, other: later, link: [ofLater, ofOne] }
    : undefined;
}
