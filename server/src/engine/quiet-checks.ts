import { CHECKS } from '../checks/checks';
import type { RootInventory } from '../checks/root-inventory';
import type { Catalogue, Rule } from '../checks/rule';
import type { Hit } from '../checks/search';
import type { Tally } from '../checks/undecided';
import type { Root } from '../config/root';
import { LIMITS } from '../syntax/limits';
import { MANY_INSTANCES } from '../values/instance-bound';
import { ROOT_PARTS } from '../values/reads';
import { ReadRecord } from './read-record';

/**
 * Remembers, for one root in one environment, which rules found nothing among the blocks of a type, and what they
 * read. Those are skipped until some of it changes. A rule that found something always runs again, so no finding,
 * value or position is ever taken from an earlier run.
 */
export class QuietChecks {
  /** What each check counted when it last ran. */
  readonly tallies = new Map<string, Tally>();
  private readonly record = new ReadRecord();
  /** The most that one run has spent, which stands for what the skipped checks would. */
  private most = { steps: 0, instances: 0 };
  private hasSkipped = false;

  /** Starts a run. `assumptions` is the text of the settings that rules can see. */
  inventoryOf(root: Root, catalogue: Catalogue, assumptions: string): RootInventory {
    const { reads } = this.record;
    const inventory = this.record.inventoryOf(root, catalogue, assumptions);
    if (reads !== this.record.reads) this.most = { steps: 0, instances: 0 };
    this.hasSkipped = false;
    return inventory;
  }

  hitsOf(rule: Rule, type: string, find: () => Hit[]): Hit[] {
    const { top } = this.record.reads;
    const check = top.member(rule.id).member(type);
    let hits: Hit[] = [];
    this.hasSkipped ||= check.isQuiet;
    check.finds(() => {
      top.member(ROOT_PARTS.types).member(type).read();
      if (CHECKS[rule.check].concerns) top.member(ROOT_PARTS.texts).member(type).read();
      hits = find();
      return hits.length > 0;
    });
    return hits;
  }

  /**
   * Ends a run, once nothing more is evaluated. False if a run that skipped nothing might have met a limit or a cycle
   * elsewhere, and so have given another result. Then all is forgotten, and the run must be made again.
   */
  finish({ configuration, budget }: RootInventory): boolean {
    const [{ most }, steps, instances] = [this, budget.stepsOfRoot, configuration.bound.total];
    const mayPassLimit =
      this.hasSkipped &&
      (most.steps + steps > LIMITS.stepsOfRoot ||
        (most.instances + instances > MANY_INSTANCES && configuration.hasTooManyInstances()));
    this.most = { steps: Math.max(most.steps, steps), instances: Math.max(most.instances, instances) };
    this.record.noteFilesOf(configuration);
    if (!mayPassLimit && !this.record.reads.isSpoilt) return true;
    this.record.forget();
    this.most = { steps: 0, instances: 0 };
    return !this.hasSkipped;
  }
}
