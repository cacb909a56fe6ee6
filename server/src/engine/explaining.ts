import { describe, groupKey, type Related } from '../checks/finding';
import type { Inventory } from '../checks/inventory';
import type { Catalogue, Rule, Severity } from '../checks/rule';
import type { Hit } from '../checks/search';
import { maskFor } from '../checks/secrecy';
import { type Change, withoutKeys } from '../plan/changes';
import { completed } from '../plan/completion';
import { type Diagnosis, type Examination, examine } from '../plan/diagnosis';
import { Sources, targetsOf } from '../plan/placement';
import type { Plans } from '../plan/plan';
import { secretsOfPlans } from '../plan/source-secrets';
import { inSuccession } from '../plan/succession';
import { messageOf } from '../plan/wording';
import { maskAddress } from '../secrets/secrets';
import { groupBy } from '../syntax/grouping';
import { formatPath } from '../syntax/traversal';
import { analyse, levelAt } from './analysis';
import { fixUnits, type Rewrite } from './fixing';
import { inventoriesOf } from './inventories';
import { distinctProblems } from './merging';
import { type ChangeAccount, PlanChanges } from './plan-changes';
import { PlanFacts } from './plan-facts';
import { PlanHits } from './plan-hits';
import type { Project } from './project';
import { Redactor } from './redaction';
import { type Problem, remark, type Reported, startOf } from './report';
import { type Saving, savingOf } from './saving';
import type { Selection } from './selection';
import { type Unit, unitIn } from './unit';
import { problemsOf } from './unit-report';

export interface ExplainRequest {
  /** The root module that was planned. */
  folder: string;
  plans: Plans;
  /** Whether the catalogue's facts are used, or only what the plans show. */
  withFacts: boolean;
}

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
  readonly folder: string;
  /** Replacements first. */
  readonly findings: Reported[];
  readonly unexplained: Unexplained[];
  /** Every change, explained or not. */
  readonly changes: ChangeAccount[];
  readonly problems: Problem[];
  private readonly unit: Unit;
  private readonly plans: Plans;
  private readonly examination: Examination;
  private readonly sources: Sources | undefined;
  private readonly hits: PlanHits;
  private readonly accounts: PlanChanges;
  /** The diagnoses that no fact covers. */
  private readonly novel: Diagnosis[] = [];
  /** The findings that have no line of their own. */
  private readonly loose: Entry[] = [];

  constructor(
    private readonly project: Project,
    { folder, plans: given, withFacts }: ExplainRequest,
  ) {
    this.unit = unitIn(project.workspace, folder);
    const known = project.preferences.of(folder).catalogue;
    const catalogue = withFacts ? known : { ...known, facts: [] };
    const analyses = analyse(project, project.workspace, this.unit, { catalogue, isPlanned: true });
    const [analysis] = analyses;
    const plans = completed(given, analysis?.inventory, known);
    [this.folder, this.plans] = [folder, plans];
    this.problems = distinctProblems(problemsOf(project, this.unit, analyses));
    const secrets = secretsOfPlans(plans, analysis?.inventory);
    this.sources = analysis && new Sources(analysis.inventory);
    const { plans: counted, doubt } = inSuccession(plans);
    if (doubt) this.problems.push({ kind: 'note', location: startOf(folder), message: doubt });
    this.examination = examine(counted, secrets, this.sources);
    this.accounts = new PlanChanges(this.examination, this.sources);
    this.hits = new PlanHits(project, folder, secrets);
    const { diagnoses } = this.examination;
    const placed = diagnoses.some(({ change }) => this.sources?.subjectOf(change));
    const facts = placed ? new PlanFacts(analysis?.hits ?? []) : PlanFacts.inPlan(catalogue, this.examination);
    const open: Diagnosis[] = [];
    for (const diagnosis of diagnoses) {
      const hit = facts.matching(diagnosis, (this.sources?.subjectOf(diagnosis.change) ?? diagnosis.change).address);
      const rule = hit?.rule.id ?? (diagnosis.mechanism && `plan/${diagnosis.mechanism}`);
      if (rule) this.accounts.rules.set(diagnosis, rule);
      if (hit && placed) this.hits.addHit(diagnosis, hit, severityWith(hit, diagnosis));
      else if (hit) this.addLoose(diagnosis, hit.rule, severityWith(hit, diagnosis), facts.messageOf(hit));
      else if (diagnosis.mechanism) this.addNovel(diagnosis);
      else open.push(diagnosis);
    }
    this.unexplained = this.listOf(open);
    this.changes = this.accounts.all();
    this.findings = this.findingsIn(analysis?.inventory);
  }

  /** What a request for the findings' fixes takes in place of the folder's facts. */
  readonly hitsIn = (inventory: Inventory): Hit[] => this.hits.in(inventory);

  /** The findings in the files as they are now, so that a fixed one is gone. */
  remaining(): Reported[] {
    const { project, unit } = this;
    return this.findingsIn(
      this.hits.isEmpty ? undefined : inventoriesOf(project, project.workspace, unit.path, true)[0],
    );
  }

  fixAll(selection: Selection, unsafe: boolean, except: readonly Reported[] = []): Generator<void, Rewrite> {
    return fixUnits(this.project, [this.unit.path], { selection, unsafe, except, hitsIn: this.hitsIn });
  }

  /** The confirmed faults that no fact covers, as local facts. Outside a repository they go to `fallback`. */
  saving(fallback: string): Saving {
    return savingOf(this.project, this.folder, this.novel, fallback, (facts, each) => this.holdsFor(facts, each));
  }

  redactor(): Redactor {
    return new Redactor(this.project, new Set([this.unit.path]), (inventory) => secretsOfPlans(this.plans, inventory));
  }

  /** Where the resource is not in the sources, the plan's values stand in. */
  private holdsFor(catalogue: Catalogue, { change }: Diagnosis): boolean {
    const { project, unit } = this;
    const subject = this.sources?.subjectOf(change);
    const facts = subject
      ? new PlanFacts(
          analyse(project, project.workspace, unit, { catalogue, isPlanned: true }).flatMap(({ hits }) => hits),
        )
      : PlanFacts.inPlan(catalogue, this.examination);
    return facts.at((subject ?? change).address).length > 0;
  }

  private addNovel(diagnosis: Diagnosis): void {
    const subject = this.sources?.subjectOf(diagnosis.change);
    this.novel.push(diagnosis);
    const rule: Rule = { id: `plan/${diagnosis.mechanism}`, provider: 'plan', check: 'platform', cases: [] };
    const targets = subject ? targetsOf(diagnosis, subject) : [];
    if (targets.length) this.hits.addTargets(diagnosis, rule, targets);
    else this.addLoose(diagnosis, rule, diagnosis.severity, messageOf(diagnosis));
  }

  private findingsIn(inventory: Inventory | undefined): Reported[] {
    const rank = ({ diagnoses, finding }: Entry): number =>
      (finding.severity === 'warning' ? 0 : 2) + (diagnoses.some(({ change }) => change.action === 'replace') ? 0 : 1);
    return [...(inventory ? this.placedIn(inventory) : []), ...this.loose]
      .sort((a, b) => rank(a) - rank(b))
      .map((entry) => this.withRelations(entry));
  }

  private placedIn(inventory: Inventory): Entry[] {
    return [...groupBy(this.hits.in(inventory), groupKey)].map(([key, hits]) => {
      const [{ diagnosis: first }] = hits;
      const [found, mask] = [describe(hits), maskFor(hits)];
      const finding = {
        ...found,
        address:
          withoutKeys(found.address) === first.change.block ? maskAddress(first.change.address, mask) : found.address,
        message: found.message || mask(messageOf(first)),
        secret: found.secret || first.secret,
        unit: this.unit.path,
        key,
        environments: [],
      };
      return { diagnoses: hits.map(({ diagnosis }) => diagnosis), finding };
    });
  }

  private addLoose(diagnosis: Diagnosis, rule: Rule, severity: Severity, message: string): void {
    const { change, leaf, secret } = diagnosis;
    const { secrets } = this.examination;
    const location = this.accounts.dependsOnOf(change) ?? this.accounts.locationOf(change);
    const bare = remark(rule.id, severity, location, secrets.mask(message));
    const finding = { ...bare, address: this.accounts.addressOf(change), attribute: formatPath(leaf.path), secret };
    if (levelAt(this.project, this.folder, rule) !== 'off') this.loose.push({ diagnoses: [diagnosis], finding });
  }

  private withRelations({ diagnoses, finding }: Entry): Reported {
    const { followers } = this.examination;
    const relate = (changes: Change[], words: (change: Change) => string): Related[] =>
      changes.slice(0, MOST_RELATED).map((change) => ({
        location: this.accounts.locationOf(change),
        message: `${this.accounts.addressOf(change)} ${words(change)}.`,
        address: this.accounts.addressOf(change),
      }));
    const changes = [...new Set(diagnoses.map(({ change }) => change))];
    const others = finding.related.some(({ address }) => address)
      ? []
      : diagnoses.flatMap(({ conflict }) => conflict?.other ?? []);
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
    const own = finding.secret ? [] : diagnoses.filter(({ change, leaf }) => change === changes[0] && leaf.path.length);
    return { ...finding, related, differences: own.map((each) => this.accounts.differenceOf(each)) };
  }

  private listOf(open: readonly Diagnosis[]): Unexplained[] {
    const { changes, followers } = this.examination;
    const byChange = groupBy(open, ({ change }) => change);
    return [...changes.values()]
      .filter((change) => change.ordered || byChange.has(change))
      .sort((a, b) => Number(b.action === 'replace') - Number(a.action === 'replace'))
      .map((change) => ({
        address: this.accounts.addressOf(change),
        action: change.action,
        attributes: [...new Set(byChange.get(change)?.map(({ leaf }) => formatPath(leaf.path)))],
        followers: (followers.get(change.address) ?? []).map((follower) => this.accounts.addressOf(follower)),
      }));
  }
}

/** Two plans end the doubt of a fact that is only info. A deliberate trigger stays info. */
function severityWith({ rule, variant }: Hit, { confirmed, severity }: Diagnosis): Severity {
  return variant.severity !== 'info' || (confirmed && rule.check !== 'impure') ? 'warning' : severity;
}
