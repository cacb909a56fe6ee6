import { describe } from '../checks/finding';
import type { Subject } from '../checks/inventory';
import type { Catalogue } from '../checks/rule';
import type { Hit } from '../checks/search';
import { memoryAccess } from '../config/memory-files';
import type { Diagnosis, Examination } from '../plan/diagnosis';
import { plannedAddresses, reconstruct } from '../plan/reconstruction';
import { groupBy } from '../syntax/grouping';
import { Project } from './project';
import { analyse } from './analysis';
import { rootUnit } from './unit';

const FOLDER = '/plan';

const topName = (path: string): string => /^[\w-]*/.exec(path)?.[0] ?? '';

/** The messages and fixes of other checks quote values. */
const DISCREET = ['two-owners', 'write-only', 'impure'];

/** The hits of the catalogue's facts, found by what changes in a plan. */
export class PlanFacts {
  private readonly byArgument: Map<string, { hit: Hit }[]>;

  constructor(
    hits: readonly Hit[],
    /** Turns the addresses in a text into those of the plan. */
    private readonly translate: (text: string) => string = (text) => text,
  ) {
    const key = (subject: Subject, name: string): string => `${translate(subject.address)} ${name}`;
    const keyed = hits.flatMap((hit) => {
      const { place, variant, other } = hit;
      const paths = [String(place.path[0]), ...(variant.once ? variant.argument : []), ...(variant.changes ?? [])];
      const keys = [...paths.map((path) => key(place.subject, topName(path))), ...(other ? [key(other, '')] : [])];
      return keys.map((each) => ({ hit, key: each }));
    });
    this.byArgument = groupBy(keyed, (each) => each.key);
  }

  /** With no sources, the facts run on the plan's own values. */
  static inPlan(catalogue: Catalogue, examination: Examination): PlanFacts {
    const { text, changes } = reconstruct(examination, catalogue);
    const project = new Project(memoryAccess({ 'main.tf.json': text }, FOLDER), catalogue, {});
    const hits = analyse(project, project.workspace, rootUnit(FOLDER)).flatMap((analysis) => analysis.hits);
    return new PlanFacts(hits, (message) => plannedAddresses(message, changes));
  }

  /** A fact that is only a doubt explains a change only if the plan hints at a mechanism too. */
  matching({ leaf, secret, mechanism, confirmed }: Diagnosis, address: string): Hit | undefined {
    const names = [String(leaf.path[0]), ...(confirmed ? [''] : [])];
    return names
      .flatMap((name) => this.byArgument.get(`${address} ${name}`) ?? [])
      .find(
        ({ hit }) => (!secret || DISCREET.includes(hit.rule.check)) && (hit.variant.severity !== 'info' || mechanism),
      )?.hit;
  }

  messageOf(hit: Hit): string {
    return this.translate(describe([hit]).message);
  }
}
