import { groupBy } from '../syntax/grouping';
import type { Change } from './changes';
import type { PlanConfiguration } from './configuration';
import { holdsUnknown, UNKNOWN } from './data';
import { canonical, isShown, type Leaf, scalarsIn } from './leaves';

const transitionOf = ({ before, after }: Leaf): string => `${canonical(before)} ${canonical(after)}`;

/** Finds, for a part of one change, the other change that it only follows. */
export class Consequences {
  /** By block address, and by each module above it. */
  private readonly changing = new Map<string, Change>();
  /** By the old value of an attribute that the provider will compute anew, such as an id. */
  private readonly producers = new Map<string, Change[]>();
  private readonly transitions = new Map<string, Change>();

  constructor(
    changes: Iterable<Change>,
    private readonly configuration: PlanConfiguration,
  ) {
    const produced: [string, Change][] = [];
    for (const change of changes) {
      if (change.action === 'no-op' || change.action === 'delete' || change.type === 'output') continue;
      const steps = change.block.split('.');
      for (let length = 2; length <= steps.length; length++) {
        const key = steps.slice(0, length).join('.');
        const better =
          !this.changing.has(key) || (holdsUnknown(change.after) && !holdsUnknown(this.changing.get(key)?.after));
        if (better) this.changing.set(key, change);
      }
      for (const leaf of change.allLeaves.filter(isShown)) {
        if (leaf.after !== UNKNOWN) this.transitions.set(`${change.block} ${transitionOf(leaf)}`, change);
        else if (typeof leaf.before === 'string' && configuration.kindAt(change.block, leaf.path) === 'absent')
          produced.push([leaf.before, change]);
      }
    }
    for (const [value, pairs] of groupBy(produced, ([text]) => text))
      this.producers.set(
        value,
        pairs.slice(0, 20).map(([, change]) => change),
      );
  }

  causeOf(change: Change, leaf: Leaf): Change | undefined {
    const { blocks, throughLocal } = this.configuration.upstreamOf(change.block, String(leaf.path[0]));
    if (!holdsUnknown(leaf.after))
      return [...blocks].map((block) => this.transitions.get(`${block} ${transitionOf(leaf)}`)).find(Boolean);
    const byValue = this.producersOf(change, leaf);
    const named = [...blocks]
      .flatMap((block) => this.changing.get(block) ?? [])
      .filter(({ after }) => holdsUnknown(after));
    return (
      byValue.find(({ block }) => blocks.has(block)) ??
      named.find((other) => other !== change) ??
      // A dynamic block is not in the plan's configuration at all.
      (throughLocal || leaf.path.length > 1 ? byValue[0] : undefined)
    );
  }

  /** Why a data source is read only during the apply. */
  delayOf(change: Change): Change | undefined {
    const { blocks } = this.configuration.upstreamOf(change.block);
    return [...blocks].map((block) => this.changing.get(block)).find((other) => other && other !== change);
  }

  private producersOf(change: Change, { before }: Leaf): Change[] {
    const words = scalarsIn(before).flatMap((part) => [String(part), ...String(part).split(/\/\*|[\s",]+/)]);
    return words
      .flatMap((word) => (word.length > 3 && this.producers.get(word)) || [])
      .filter(({ block }) => block !== change.block);
  }
}
