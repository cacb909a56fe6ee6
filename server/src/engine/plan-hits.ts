import { dirname } from 'pathe';
import type { Inventory } from '../checks/inventory';
import type { Case, Rule, Severity } from '../checks/rule';
import { findHits, type Hit } from '../checks/search';
import type { HitWithSecrets } from '../checks/secrecy';
import { suppressionsOf } from '../checks/suppression';
import type { Diagnosis } from '../plan/diagnosis';
import { hitAt, Sources, type Target } from '../plan/placement';
import type { Secrets } from '../secrets/secrets';
import { formatPath } from '../syntax/traversal';
import { levelAt } from './analysis';
import type { Project } from './project';

export interface DiagnosedHit extends HitWithSecrets {
  diagnosis: Diagnosis;
}

const placeKey = ({ rule, variant, place }: Hit): string =>
  `${rule.id} ${place.subject.address} ${variant.once ? '' : formatPath(place.path)}`;

/** Finds the diagnoses of a plan in a root's sources, also after those were edited. */
export class PlanHits {
  private readonly rules = new Map<string, Rule>();
  private readonly targets = new Map<string, { diagnosis: Diagnosis; rule: Rule; target: Target }>();
  private readonly confirmed = new Map<string, { diagnosis: Diagnosis; found: Case; variant: Case }>();

  constructor(
    private readonly project: Project,
    private readonly folder: string,
    private readonly secrets: Secrets,
  ) {}

  get isEmpty(): boolean {
    return !this.rules.size;
  }

  /** A diagnosis that no fact covers. */
  addTargets(diagnosis: Diagnosis, named: Rule, targets: readonly Target[]): void {
    const rule = this.rules.get(named.id) ?? named;
    this.rules.set(rule.id, rule);
    for (const target of targets) {
      const key = `${rule.id} ${target.address} ${target.path}`;
      if (!this.targets.has(key)) this.targets.set(key, { diagnosis, rule, target });
    }
  }

  /** A diagnosis that a fact of the catalogue predicts. */
  addHit(diagnosis: Diagnosis, hit: Hit, severity: Severity): void {
    const found = hit.variant;
    const variant = { ...found, severity, fixes: severity === 'warning' ? found.fixes : [], observed: true };
    this.rules.set(hit.rule.id, hit.rule);
    if (!this.confirmed.has(placeKey(hit))) this.confirmed.set(placeKey(hit), { diagnosis, found, variant });
  }

  /** Those that still hold and are not silenced, by resource type and then by rule. */
  in(inventory: Inventory): DiagnosedHit[] {
    const { project, folder, secrets } = this;
    const isWanted = (hit: Hit): boolean =>
      !suppressionsOf(hit).length &&
      [folder, dirname(hit.place.subject.block.file.path)].every((each) => levelAt(project, each, hit.rule) !== 'off');
    const positions = new Map([...inventory.declarations.keys(), ...this.rules.keys()].map((name, at) => [name, at]));
    const between = (a: string, b: string): number => (positions.get(a) ?? 0) - (positions.get(b) ?? 0);
    return [...this.ofFacts(inventory), ...this.ofTargets(inventory)]
      .filter(isWanted)
      .map((hit) => ({ ...hit, secrets }))
      .sort((a, b) => between(a.place.subject.type, b.place.subject.type) || between(a.rule.id, b.rule.id));
  }

  private ofTargets(inventory: Inventory): DiagnosedHit[] {
    const sources = new Sources(inventory);
    return [...this.targets.values()].flatMap(({ diagnosis, rule, target }) => {
      const hit = hitAt(target, rule, sources);
      return hit ? [{ ...hit, diagnosis }] : [];
    });
  }

  private ofFacts(inventory: Inventory): DiagnosedHit[] {
    if (!this.confirmed.size) return [];
    const { settings, catalogue } = this.project.preferences.of(this.folder);
    const hits = findHits(inventory, {
      catalogue,
      platform: { ...settings.platform, ...this.project.options.platform },
      wanted: ({ id }) => this.rules.has(id),
      // The analysis that these facts were first found in reports it.
      onFailure: () => undefined,
    });
    return hits.flatMap((hit) => {
      const known = this.confirmed.get(placeKey(hit));
      const isSameCase = known?.found.message === hit.variant.message;
      return known && isSameCase ? [{ ...hit, variant: known.variant, diagnosis: known.diagnosis }] : [];
    });
  }
}
