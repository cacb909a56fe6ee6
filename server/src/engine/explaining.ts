import { describe, groupKey, type Related } from '../checks/finding';
import { headerOf, topOf } from '../checks/places';
import { RootInventory } from '../checks/root-inventory';
import type { Case, Catalogue, Rule, Severity } from '../checks/rule';
import type { Hit } from '../checks/search';
import { type Change, withoutKeys } from '../plan/changes';
import { type Diagnosis, type Examination, examine, type Plans } from '../plan/diagnosis';
import { casesFor, descend, Sources } from '../plan/placement';
import { messageOf } from '../plan/wording';
import { groupBy } from '../syntax/grouping';
import { locate, type Location } from '../syntax/positions';
import { formatPath } from '../syntax/traversal';
import { impureCallIn } from '../values/impurity';
import { isWhollyKnown } from '../values/value';
import { PlanFacts } from './plan-facts';
import type { Project } from './project';
import { remark, type Reported, startOf } from './report';
import { levelAt, analyse } from './analysis';

export interface Unexplained {
  address: string;
  action: string;
  attributes: string[];
  /** The changes that only follow from it. */
  followers: string[];
}

interface Entry {
  diagnoses: Diagnosis[];
  finding: Reported;
}

const MOST_RELATED = 1000;
const MOST_ALIKE = 10;

/** What plans show, put on the sources in a root's folder as far as those are there. */
export class Explanation {
  readonly examination: Examination;
  readonly unexplained: Unexplained[];
  /** The diagnoses that no fact covers. */
  readonly novel: Diagnosis[] = [];
  /** Facts that give these findings and no others, so that the usual fixes apply. */
  readonly catalogue: Catalogue;
  private readonly sources: Sources | undefined;
  /** The findings that have no line of their own. */
  private readonly loose: Entry[] = [];
  private readonly diagnosisOf = new Map<Case, Diagnosis>();

  constructor(
    private readonly project: Project,
    readonly folder: string,
    plans: Plans,
    withFacts: boolean,
  ) {
    const known = project.preferences.of(folder).catalogue;
    const catalogue = withFacts ? known : { ...known, facts: [] };
    const [analysis] = analyse(project, project.workspace, folder, { catalogue });
    this.sources = analysis?.inventory instanceof RootInventory ? new Sources(analysis.inventory) : undefined;
    this.catalogue = { facts: [], providers: { ...known.providers, plan: { sources: [] } } };
    this.examination = examine(plans, (change, path) => {
      const subject = this.sources?.subjectOf(change);
      const value = subject && descend(topOf(subject), path, change.after).place.value;
      return value && (impureCallIn(value) ? true : isWhollyKnown(value) ? false : undefined);
    });
    const { diagnoses } = this.examination;
    const placed = diagnoses.some(({ change }) => this.sources?.subjectOf(change));
    const facts = placed ? new PlanFacts(analysis?.hits ?? []) : PlanFacts.inPlan(catalogue, this.examination);
    const open: Diagnosis[] = [];
    for (const diagnosis of diagnoses) {
      const hit = facts.matching(diagnosis, (this.sources?.subjectOf(diagnosis.change) ?? diagnosis.change).address);
      if (hit && placed) this.aimFact(diagnosis, hit);
      else if (hit) this.addLoose(diagnosis, hit.rule, severityWith(hit, diagnosis), facts.messageOf(hit));
      else if (diagnosis.mechanism) this.aimMechanism(diagnosis);
      else open.push(diagnosis);
    }
    this.unexplained = this.listOf(open);
  }

  /** Replacements first. They are looked for in the files as they are now, so that a fixed one is gone. */
  findings(): Reported[] {
    const rank = ({ diagnoses, finding }: Entry): number =>
      (finding.severity === 'warning' ? 0 : 2) + (diagnoses.some(({ change }) => change.action === 'replace') ? 0 : 1);
    return [...this.locate(), ...this.loose]
      .sort((a, b) => rank(a) - rank(b))
      .map((entry) => this.withRelations(entry));
  }

  private aim(diagnosis: Diagnosis, { id, provider, check }: Omit<Rule, 'cases'>, cases: Case[]): void {
    const { facts } = this.catalogue;
    const rule = facts.find((each) => each.id === id) ?? { id, provider, check, cases: [] };
    if (!facts.includes(rule)) facts.push(rule);
    for (const variant of cases) {
      rule.cases.push(variant);
      this.diagnosisOf.set(variant, diagnosis);
    }
  }

  private aimFact(diagnosis: Diagnosis, hit: Hit): void {
    const { rule, variant, place } = hit;
    const severity = severityWith(hit, diagnosis);
    const pinned: Case['pinned'] = {
      address: place.subject.address,
      holds: ({ path }) => variant.once === true || formatPath(path) === formatPath(place.path),
    };
    this.aim(diagnosis, rule, [{ ...variant, severity, fixes: severity === 'warning' ? variant.fixes : [], pinned }]);
  }

  private aimMechanism(diagnosis: Diagnosis): void {
    const subject = this.sources?.subjectOf(diagnosis.change);
    this.novel.push(diagnosis);
    const rule = { id: `plan/${diagnosis.mechanism}`, provider: 'plan', check: 'platform' } as const;
    const cases = subject ? casesFor(diagnosis, subject) : [];
    if (cases.length) this.aim(diagnosis, rule, cases);
    else this.addLoose(diagnosis, rule, diagnosis.severity, messageOf(diagnosis));
  }

  private locate(): Entry[] {
    const { project, folder, catalogue } = this;
    const [analysis] = catalogue.facts.length ? analyse(project, project.workspace, folder, { catalogue }) : [];
    return [...groupBy(analysis?.hits ?? [], groupKey)].flatMap(([key, hits]) => {
      const diagnoses = hits.flatMap(({ variant }) => this.diagnosisOf.get(variant) ?? []);
      const [first] = diagnoses;
      if (!first) return [];
      const found = describe(hits);
      const finding = {
        ...found,
        address: withoutKeys(found.address) === first.change.block ? first.change.address : found.address,
        message: found.message || messageOf(first),
        secret: found.secret || first.secret,
        unit: folder,
        key,
        environments: [],
      };
      return [{ diagnoses, finding }];
    });
  }

  private locationOf(change: Change): Location {
    const subject = this.sources?.subjectOf(change);
    return subject ? locate(headerOf(subject.block)) : startOf('');
  }

  private addLoose(diagnosis: Diagnosis, rule: Omit<Rule, 'cases'>, severity: Severity, message: string): void {
    const { change, leaf, secret } = diagnosis;
    const bare = remark(rule.id, severity, this.locationOf(change), message);
    const finding = { ...bare, address: change.address, attribute: formatPath(leaf.path), secret };
    if (levelAt(this.project, this.folder, rule) !== 'off') this.loose.push({ diagnoses: [diagnosis], finding });
  }

  private withRelations({ diagnoses, finding }: Entry): Reported {
    const { followers, secrets } = this.examination;
    const relate = (changes: Change[], words: (change: Change) => string): Related[] =>
      changes.slice(0, MOST_RELATED).map((change) => ({
        location: this.locationOf(change),
        message: `${change.address} ${words(change)}.`,
        address: change.address,
      }));
    const changes = [...new Set(diagnoses.map(({ change }) => change))];
    const others = finding.related.some(({ address }) => address)
      ? []
      : diagnoses.flatMap(({ turn }) => turn?.other ?? []);
    const related = [
      ...finding.related,
      ...relate(others, () => 'is the other side of this'),
      ...relate(changes.slice(1, MOST_ALIKE + 1), (change) => {
        const more = change === changes[MOST_ALIKE] ? changes.length - MOST_ALIKE - 1 : 0;
        return `changes for the same reason${more ? `, as do ${more} more` : ''}`;
      }),
      ...relate(
        changes.flatMap(({ address }) => followers.get(address) ?? []),
        ({ action }) => `only follows from this (${action})`,
      ),
    ];
    return { ...finding, message: secrets.mask(finding.message), related };
  }

  private listOf(open: readonly Diagnosis[]): Unexplained[] {
    const { changes, followers } = this.examination;
    const byChange = groupBy(open, ({ change }) => change);
    return [...changes.values()]
      .filter((change) => change.ordered || byChange.has(change))
      .sort((a, b) => Number(b.action === 'replace') - Number(a.action === 'replace'))
      .map((change) => ({
        address: change.address,
        action: change.action,
        attributes: [...new Set(byChange.get(change)?.map(({ leaf }) => formatPath(leaf.path)))],
        followers: (followers.get(change.address) ?? []).map(({ address }) => address),
      }));
  }
}

/** Two plans end the doubt of a fact that is only info. A deliberate trigger stays info. */
function severityWith({ rule, variant }: Hit, { confirmed, severity }: Diagnosis): Severity {
  return variant.severity !== 'info' || (confirmed && rule.check !== 'impure') ? 'warning' : severity;
}
