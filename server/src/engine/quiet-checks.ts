import { RootInventory } from '../checks/root-inventory';
import type { Catalogue, Rule } from '../checks/rule';
import type { Hit } from '../checks/search';
import type { Tally } from '../checks/undecided';
import type { Root } from '../config/root';
import { LIMITS } from '../syntax/limits';
import { readDataFile } from '../values/data-files';
import { MANY_INSTANCES } from '../values/instance-bound';
import { Reads, ROOT_PARTS } from '../values/reads';
import { changedKeys, FRAME, type Outline, outlinesOf } from './outline';

/** Each name that is typed leaves a part behind, so a record that has grown this much is begun anew. */
const MOST_PARTS = 200_000;

/**
 * Remembers, for one root in one environment, which rules found nothing among the blocks of a type, and what they
 * read. Those are skipped until some of it changes. A rule that found something always runs again, so no finding,
 * value or position is ever taken from an earlier run.
 */
export class QuietChecks {
  /** What each check counted when it last ran. */
  readonly tallies = new Map<string, Tally>();
  private reads = new Reads();
  private outlines: Outline[] = [];
  private readonly dataFiles = new Map<string, string | undefined>();
  /** The most that one run has spent, which stands for what the skipped checks would. */
  private most = { steps: 0, instances: 0 };
  private hasSkipped = false;
  private catalogue: Catalogue | undefined;
  private assumptions = '';

  /** Starts a run. `assumptions` is the text of the settings that rules can see. */
  inventoryOf(root: Root, catalogue: Catalogue, assumptions: string): RootInventory {
    if (catalogue !== this.catalogue || assumptions !== this.assumptions || this.reads.size > MOST_PARTS) this.forget();
    this.catalogue = catalogue;
    this.assumptions = assumptions;
    this.hasSkipped = false;
    const inventory = new RootInventory(root, catalogue, this.reads);
    const outlines = outlinesOf(inventory);
    const changed = outlines.flatMap((outline, index) => changedKeys(this.outlines[index], outline));
    if (this.outlines.length && changed.includes(FRAME)) {
      this.forget();
      return this.inventoryOf(root, catalogue, assumptions);
    }
    this.outlines = outlines;
    for (const key of changed) this.reads.top.changed(key.split('\n'));
    for (const [path, text] of this.dataFiles) {
      if (readDataFile(root, path) === text) continue;
      this.reads.top.changed([ROOT_PARTS.files, path]);
      this.dataFiles.delete(path);
    }
    return inventory;
  }

  hitsOf(rule: Rule, type: string, find: () => Hit[]): Hit[] {
    const { top } = this.reads;
    const check = top.member(rule.id).member(type);
    let hits: Hit[] = [];
    this.hasSkipped ||= check.isQuiet;
    check.finds(() => {
      top.member(ROOT_PARTS.types).member(type).read();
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
    for (const [path, text] of configuration.dataFiles) this.dataFiles.set(path, text);
    if (!mayPassLimit && !this.reads.isSpoilt) return true;
    this.forget();
    return !this.hasSkipped;
  }

  private forget(): void {
    this.reads = new Reads();
    this.outlines = [];
    this.dataFiles.clear();
    this.most = { steps: 0, instances: 0 };
  }
}
