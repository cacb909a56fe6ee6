import type { RootInventory } from '../checks/root-inventory';
import type { Catalogue } from '../checks/rule';
import type { Hit } from '../checks/search';
import type { Root } from '../config/root';
import { MANY_INSTANCES } from '../values/instance-bound';
import { type Reads, ROOT_PARTS } from '../values/reads';
import { ReadRecord } from './read-record';

export interface Searched {
  hits: Hit[];
  inventory: RootInventory;
}

/** Remembers which trials of one module found nothing, and what they read. Those are skipped until some of it changes. */
export class QuietTrials {
  private readonly record = new ReadRecord();
  private types: string[] = [];
  private isRecording = false;

  start(root: Root, catalogue: Catalogue, assumptions: string): void {
    this.types = [...this.record.inventoryOf(root, catalogue, assumptions).declarations.keys()];
    this.isRecording = true;
  }

  /**
   * Undefined if it is skipped. `name` is equal only for the same search. `types` are given where it looks only among
   * those, with rules that read values and no text.
   */
  outcomeOf(name: string, types: string[] | undefined, search: (reads?: Reads) => Searched): Searched | undefined {
    if (!this.isRecording) return search();
    const { reads } = this.record;
    const trial = reads.top.member('trials').member(name);
    if (trial.isQuiet) return undefined;
    const outcome = trial.compute(() => {
      const blocks = reads.top.member(ROOT_PARTS.types);
      blocks.read();
      for (const type of types ?? this.types) blocks.member(type).read();
      if (!types) for (const type of this.types) reads.top.member(ROOT_PARTS.texts).member(type).read();
      return search(reads);
    });
    const { configuration } = outcome.inventory;
    trial.isQuiet = !outcome.hits.length;
    this.record.noteFilesOf(configuration);
    // A count of all instances is remembered too, and holds for these inputs only.
    this.isRecording = !reads.isSpoilt && configuration.bound.total <= MANY_INSTANCES;
    if (!this.isRecording) this.record.forget();
    return outcome;
  }
}
