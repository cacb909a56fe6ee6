import { severityOf } from '../checks/finding';
import type { Declaration, Inventory } from '../checks/inventory';
import type { Hit } from '../checks/search';
import { groupBy } from '../syntax/grouping';
import { startsWithPath } from '../syntax/traversal';
import { type Block, encloses, type Site } from '../syntax/tree';
import { type Change, keyOf, type Reach } from './change';
import { counterpart, type Proposal, stepsAt } from './proposals';
import { differences, snapshotOf } from './snapshot';

/** One root under one set of variable files, or one manifest file. */
export interface Analysis {
  inventory: Inventory;
  hits: Hit[];
}

/** For each fault, the proposal that caused it, where that can be told. */
export type Faults = (Proposal | undefined)[];

/** The same for a hit before and after an edit, which may move lines and list items. */
function hitKey({ place, variant, other }: Hit): string {
  const names = variant.once ? [] : place.path.filter((step) => typeof step === 'string');
  return [place.subject.address, ...names, other?.address].join('\n');
}

const within = (block: Block, at: Site): boolean =>
  encloses(block, at) || [...block.attributes, ...block.blocks].some((part) => encloses(part, at));

/** Compares an analysis before and after some proposals. */
export class Comparison {
  private readonly made: Set<string>;
  private readonly cured: Map<Hit, Proposal>;
  private readonly additions: Change[];
  /** The resources that hold all the changes, unless some lie outside, in a variable or a local. */
  private readonly edited: Set<string> | undefined;

  constructor(
    private readonly proposals: readonly Proposal[],
    aliasesOf: (path: string) => string[],
  ) {
    const changes = proposals.flatMap((proposal) => proposal.changes);
    const byPath = groupBy(changes, ({ at }) => at.file.path);
    this.made = new Set(
      [...byPath].flatMap(([path, all]) =>
        aliasesOf(path).flatMap((alias) => all.map((change) => keyOf(change, alias))),
      ),
    );
    this.cured = new Map(proposals.flatMap((proposal) => proposal.hits.map((hit) => [hit, proposal])));
    this.additions = changes.filter(({ kind }) => kind === 'add');
    const blocksOf = ({ hits }: Proposal): Block[] => [
      ...new Set(hits.flatMap(({ place, other }) => [place.subject.block, ...(other ? [other.block] : [])])),
    ];
    const isLocal = (proposal: Proposal): boolean =>
      proposal.changes.every(({ at }) => blocksOf(proposal).some((block) => within(block, at)));
    this.edited = proposals.every(isLocal)
      ? new Set(proposals.flatMap(blocksOf).map(({ labels }) => labels.join('.')))
      : undefined;
  }

  faults(before: Analysis, after: Analysis): Faults {
    const left = this.findingsLeft(before, after);
    return left.length || this.proposals[0]?.written === 'upgrade' ? left : this.valuesChanged(before, after);
  }

  /** A warning may turn into an info, and nothing else may appear. */
  private findingsLeft(before: Analysis, after: Analysis): Faults {
    const left = groupBy(
      before.hits.filter((hit) => !this.cured.has(hit)),
      (hit) => `${severityOf(hit)} ${hitKey(hit)}`,
    );
    const warned = new Set(
      before.hits.filter((hit) => severityOf(hit) === 'warning').map(({ place }) => place.subject.address),
    );
    const curing = new Map([...this.cured].map(([hit, proposal]) => [hitKey(hit), proposal]));
    return after.hits
      .filter((hit) => !left.get(`${severityOf(hit)} ${hitKey(hit)}`)?.pop())
      .filter((hit) => severityOf(hit) !== 'info' || !warned.has(hit.place.subject.address))
      .map((hit) => curing.get(hitKey(hit)));
  }

  private valuesChanged(before: Analysis, after: Analysis): Faults {
    const { edited } = this;
    const wanted = edited && (({ block }: Declaration) => edited.has(block.labels.join('.')));
    const changed = [...differences(snapshotOf(before.inventory, wanted), snapshotOf(after.inventory, wanted))];
    if (!changed.length) return [];
    const reach = this.meant(before.hits);
    if (!reach) return [undefined];
    const byAddress = groupBy(reach, ({ address }) => address);
    const isMeant = ({ address, path }: Reach): boolean =>
      !!byAddress.get(address)?.some((each) => startsWithPath(path, each.path) || startsWithPath(each.path, path));
    const startOf = (site: Site | undefined): string => `${site?.file.path} ${site?.start}`;
    const writing = new Map(
      this.proposals.flatMap((proposal) => proposal.changes.map(({ at }) => [startOf(at), proposal])),
    );
    return changed.filter((each) => each.lost || !isMeant(each)).map(({ origin }) => writing.get(startOf(origin)));
  }

  /**
   * What may change: the places of every hit whose own fix is among the changes made. Undefined if instances of one
   * block each want something else added to it.
   */
  private meant(hits: readonly Hit[]): Reach[] | undefined {
    const reach: Reach[] = [];
    for (const ofSubject of groupBy(hits, ({ place }) => place.subject).values()) {
      const asked = new Set<string>();
      for (const hit of ofSubject) {
        const proposal = this.cured.get(hit) ?? this.proposals[0];
        const written = proposal?.hits[0] && counterpart(proposal.written, proposal.hits[0], hit);
        const steps = written && written !== 'upgrade' ? stepsAt(hit, written) : undefined;
        const taken = steps?.map(({ ways }) =>
          ways.find((way) => way.changes.every((each) => this.made.has(keyOf(each)))),
        );
        if (!steps || !taken?.every((way) => !!way)) continue;
        reach.push(...steps.flatMap((step) => step.reach));
        for (const way of taken) for (const change of way.changes) asked.add(keyOf(change));
      }
      const { block } = ofSubject[0].place.subject;
      const foreign = (change: Change): boolean => encloses(block, change.at) && !asked.has(keyOf(change));
      if (asked.size && this.additions.some(foreign)) return undefined;
    }
    return reach;
  }
}
