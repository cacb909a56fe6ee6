import { LIMITS } from '../syntax/limits';
import type { Block } from '../syntax/tree';
import { expand, type Expansion } from './repetition';
import type { Scope } from './scope';
import { nameless } from './value';

/** Past a bound, this many instances of a block are checked, over all the instances of its module. */
export const SAMPLED_INSTANCES = 10;
/** Checking an instance costs far more than making it, so a root is counted whole before more than these are checked. */
export const MANY_INSTANCES = 1_000;

export const isCrowded = ({ exact, repetitions }: Expansion): boolean =>
  !exact && repetitions.length >= LIMITS.instancesOfBlock;

export const isOnlyCondition = ({ type }: Block, { repetitions }: Expansion): boolean =>
  type === 'dynamic' && repetitions.length < 2;

/** Keeps the instances of one root, those of modules and of dynamic blocks too, within the limits. */
export class InstanceBound {
  total = 0;
  private isRootCrowded = false;
  private readonly counts = new Map<Block, number>();
  private readonly crowdedBlocks = new Set<Block>();

  /** `hasTooMany` counts the whole root. It is asked once at most. */
  constructor(private readonly hasTooMany: () => boolean) {}

  get hasLeftOut(): boolean {
    return this.isRootCrowded || this.crowdedBlocks.size > 0;
  }

  expand(block: Block, scope: Scope): Expansion {
    if (this.roomFor(block) === 0) return { by: 'for_each', source: nameless(), repetitions: [], exact: false };
    const expansion = expand(block, scope);
    const { repetitions } = expansion;
    if (isOnlyCondition(block, expansion)) return expansion;
    if (isCrowded(expansion)) this.crowdedBlocks.add(block);
    const wanted = this.total + Math.min(repetitions.length, this.roomFor(block));
    const becomesMany = this.total <= MANY_INSTANCES && wanted > MANY_INSTANCES;
    if (wanted > LIMITS.instancesOfRoot || (becomesMany && this.hasTooMany())) {
      this.isRootCrowded = true;
      scope.context.budget.refuse(`The configuration has more than ${LIMITS.instancesOfRoot} instances`, block);
    }
    const kept = Math.min(repetitions.length, this.roomFor(block));
    this.total += kept;
    this.counts.set(block, (this.counts.get(block) ?? 0) + kept);
    if (kept === repetitions.length) return expansion;
    return { ...expansion, repetitions: repetitions.slice(0, kept), exact: false };
  }

  private roomFor(block: Block): number {
    if (this.total > LIMITS.instancesOfRoot) return 0;
    const isSampled = this.isRootCrowded || this.crowdedBlocks.has(block);
    return isSampled ? Math.max(0, SAMPLED_INSTANCES - (this.counts.get(block) ?? 0)) : Infinity;
  }
}
