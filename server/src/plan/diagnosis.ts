import type { Severity } from '../checks/rule';
import type { Secrets } from '../secrets/secrets';
import { groupBy } from '../syntax/grouping';
import { formatPath, type Path } from '../syntax/traversal';
import { type Change, changesOf } from './changes';
import { PlanConfiguration } from './configuration';
import { Consequences } from './consequences';
import { holdsUnknown, holdsWithheld, UNKNOWN } from './data';
import { type Deferral, deferralOf, PendingChanges } from './deferrals';
import { type Drift, driftAt } from './drift';
import { canonical, type Leaf } from './leaves';
import { holdsSecret, sensitiveDepth } from './marks';
import { isFreeText, isRespelling, type Mechanism, mechanismOf } from './mechanisms';
import { conflictsBetween, type OwnerConflict } from './owner-conflicts';
import type { Plan, Plans } from './plan';

/** One difference that is a cause, and not a consequence. */
export interface Diagnosis {
  change: Change;
  /** Its path stops where a sensitive value starts. */
  leaf: Leaf;
  /** Undefined if it fits none. */
  mechanism: Mechanism | undefined;
  severity: Severity;
  /** Two plans show it. */
  confirmed: boolean;
  /** Both found the same value on the server. */
  steady: boolean;
  secret: boolean;
  drift?: Drift;
  conflict?: OwnerConflict;
  deferral?: Deferral;
}

export interface Examination {
  diagnoses: Diagnosis[];
  /** By the address of a cause, the changes that only follow from it. */
  followers: Map<string, Change[]>;
  /** By address, the change that each one wholly and directly follows from. */
  causes: Map<string, Change>;
  /** The same for single differences. */
  leafCauses: Map<Leaf, Change>;
  /** By the address of a data source. */
  deferrals: Map<string, Deferral>;
  changes: Map<string, Change>;
  pending: PendingChanges;
  /** By address, what changed outside of Terraform. */
  drift: Map<string, Change>;
  configuration: PlanConfiguration;
  secrets: Secrets;
  /** A difference as far as it may be shown. */
  disclose: (change: Change, leaf: Leaf) => Pick<Diagnosis, 'leaf' | 'secret'>;
}

/** What the sources tell of an argument that the plan does not. */
export interface SourceKnowledge {
  /** Undefined where they cannot tell. */
  isImpure(change: Change, path: Path): boolean | undefined;
  isSensitive(change: Change, path: Path): boolean;
  /** The addresses of the data sources that it draws on, without keys. */
  dataSourcesAt(change: Change, path: Path): string[];
}

const NO_SOURCES: SourceKnowledge = { isImpure: () => undefined, isSensitive: () => false, dataSourcesAt: () => [] };

/** Stands for a change as a whole. */
const WHOLE: Leaf = { path: [], before: null, after: null };

const IMPURE_RESULT = /\d{4}-?\d\d-?\d\d|[\da-f]{8}-[\da-f]{4}-|^\$2[aby]\$/;

class Examiner {
  readonly changes: Map<string, Change>;
  readonly configuration: PlanConfiguration;
  /** By address, the change that each one wholly follows from. */
  readonly causes = new Map<string, Change>();
  readonly leafCauses = new Map<Leaf, Change>();
  readonly deferrals = new Map<string, Deferral>();
  readonly pending: PendingChanges;
  private readonly consequences: Consequences;
  /** The data sources that are read only during the apply, by block. */
  private readonly reads = new Map<string, Change>();
  private readonly someAreMade: boolean;

  constructor(
    private readonly plan: Plan,
    private readonly sources: SourceKnowledge,
  ) {
    this.changes = changesOf(plan);
    this.configuration = new PlanConfiguration(plan.outline);
    this.consequences = new Consequences(this.changes.values(), this.configuration);
    this.pending = new PendingChanges(this.changes.values());
    for (const change of this.changes.values()) {
      const deferral = deferralOf(change, plan.outline, this.configuration, this.pending);
      if (change.action === 'read') this.reads.set(change.block, change);
      if (deferral) this.deferrals.set(change.address, deferral);
    }
    this.someAreMade = [...this.changes.values()].some(({ action }) => ['create', 'replace', 'read'].includes(action));
  }

  /** The differences that start in this change, each with its mechanism. */
  ownLeaves(change: Change): [Leaf, Mechanism | undefined][] {
    const { configuration, consequences } = this;
    const isWritten = (leaf: Leaf): boolean => configuration.kindAt(change.block, leaf.path.slice(0, 1)) !== 'absent';
    for (const leaf of change.leaves) {
      const found = consequences.causeOf(change, leaf) ?? this.readBehind(change, leaf);
      if (found) this.leafCauses.set(leaf, found);
    }
    const deferral = this.deferrals.get(change.address);
    const cause =
      change.leaves.map((leaf) => this.leafCauses.get(leaf)).find(Boolean) ??
      deferral?.awaited ??
      (change.action === 'read' ? consequences.delayOf(change) : undefined);
    const own = change.leaves.filter((leaf) => !this.leafCauses.has(leaf));
    const known = change.action === 'read' ? [] : own.filter(({ after }) => !holdsUnknown(after));
    // An attribute such as tags_all only mirrors one that is written.
    const mirrored = new Set(
      known.filter(isWritten).map(({ before, after }) => `${canonical(before)} ${canonical(after)}`),
    );
    const judged = known
      .filter((leaf) => isWritten(leaf) || !mirrored.has(`${canonical(leaf.before)} ${canonical(leaf.after)}`))
      .map((leaf): [Leaf, Mechanism | undefined] => [leaf, this.isPlanTime(leaf) ? 'impure' : mechanismOf(leaf)]);
    const real = judged.filter(([, mechanism]) => mechanism !== 'empty');
    const unknown = own.filter((leaf) => holdsUnknown(leaf.after));
    const impure = this.impureAmong(change, unknown, !real.length && !cause).map((leaf): [Leaf, Mechanism] => [
      leaf,
      'impure',
    ]);
    if (real.length || impure.length) return [...real, ...impure];
    if (cause) this.causes.set(change.address, cause);
    if (cause || deferral) return [];
    if (judged.length) return judged;
    return (unknown.some(isWritten) ? unknown.filter(isWritten) : unknown.slice(0, 1)).map((leaf) => [leaf, undefined]);
  }

  private readBehind(change: Change, { path, after }: Leaf): Change | undefined {
    if (!this.reads.size || !holdsUnknown(after) || this.sources.isImpure(change, path)) return undefined;
    return this.sources
      .dataSourcesAt(change, path)
      .map((block) => this.reads.get(block))
      .find(Boolean);
  }

  private isPlanTime({ after }: Leaf): boolean {
    return typeof after === 'string' && !!this.plan.timestamp && after.includes(this.plan.timestamp);
  }

  /** With nothing upstream, only an impure function is unknown while planning. But so is what the provider computes. */
  private impureAmong(change: Change, leaves: Leaf[], alone: boolean): Leaf[] {
    const sure = leaves.filter(({ path }) => this.sources.isImpure(change, path));
    if (sure.length) return sure;
    const kindOf = ({ path }: Leaf): string => this.configuration.kindAt(change.block, path);
    const candidates = leaves.filter((leaf) => {
      const hidden = this.someAreMade && this.configuration.upstreamOf(change.block, String(leaf.path[0])).throughLocal;
      const possible = kindOf(leaf) === 'call' || (kindOf(leaf) === 'reference' && !hidden);
      return possible && leaf.after === UNKNOWN && this.sources.isImpure(change, leaf.path) === undefined;
    });
    const likely = candidates.filter(
      (leaf) => IMPURE_RESULT.test(String(leaf.before)) || (kindOf(leaf) === 'call' && leaf.path.length === 1),
    );
    if (!alone) return likely.filter((leaf) => kindOf(leaf) === 'call' && leaf.path.at(-1) !== 'id');
    return likely.length || candidates.length > 1 ? likely : candidates;
  }
}

/** Given two plans with an apply between them, the second is the one explained. */
export function examine(plans: Plans, secrets: Secrets, sources = NO_SOURCES): Examination {
  const plan = plans[1] ?? plans[0];
  const last = new Examiner(plan, sources);
  const earlier = plans[1] ? changesOf(plans[0]) : new Map<string, Change>();
  const { changes, configuration, causes, leafCauses, deferrals, pending } = last;
  const drift = changesOf({ ...plan, changes: plan.drift });

  const disclose: Examination['disclose'] = (change, whole) => {
    const depth = sensitiveDepth(change, whole.path);
    const cut = whole.path.findIndex((step, index) => index > 0 && holdsSecret(step, secrets));
    const leaf = { ...whole, path: whole.path.slice(0, Math.min(depth ?? Infinity, cut < 0 ? Infinity : cut)) };
    const secret =
      depth !== undefined ||
      cut >= 0 ||
      holdsSecret([leaf.before, leaf.after], secrets) ||
      sources.isSensitive(change, leaf.path);
    return { leaf, secret };
  };
  const diagnose = (change: Change, whole: Leaf, found: Mechanism | undefined, twin: Leaf | undefined): Diagnosis => {
    const { leaf, secret } = disclose(change, whole);
    const confirmed = twin !== undefined;
    const mechanism = found ?? (confirmed ? 'returns' : undefined);
    const deliberate = mechanism === 'impure' && /^(?:triggers|keepers|replace_triggers)/.test(String(leaf.path[0]));
    const sure =
      confirmed || mechanism === 'impure' || (mechanism && isRespelling(mechanism) && !isFreeText(leaf, mechanism));
    const steady = !holdsWithheld(leaf.before) && (!twin || canonical(twin.before) === canonical(leaf.before));
    const severity = sure && !deliberate ? 'warning' : 'info';
    const moved = driftAt(whole, drift.get(change.address));
    return { change, leaf, mechanism, severity, confirmed, steady, secret, drift: moved };
  };

  const conflicts = plans[1] ? conflictsBetween(earlier, changes, configuration) : [];
  const conflicting = new Set(conflicts.flatMap(({ owner, other }) => [owner.address, other.address]));
  const diagnoses = [...groupBy(conflicts, ({ owner, leaf }) => `${owner.address} ${leaf.path[0]}`).values()].map(
    ([conflict]): Diagnosis => ({ ...diagnose(conflict.owner, conflict.leaf, 'two-owners', conflict.leaf), conflict }),
  );
  for (const change of changes.values()) {
    if (conflicting.has(change.address)) continue;
    const before = earlier.get(change.address);
    const keyOf = ({ path, after }: Leaf): string =>
      `${formatPath(path.filter((step) => typeof step === 'string'))} ${canonical(after)}`;
    const twins = new Map(
      before?.leaves.filter(({ after }) => !holdsWithheld(after)).map((leaf) => [keyOf(leaf), leaf]),
    );
    if (change.action === 'create' && change.type !== 'output') {
      if (before?.action === 'create') diagnoses.push(diagnose(change, WHOLE, undefined, WHOLE));
      else if (drift.get(change.address)?.action === 'delete')
        diagnoses.push(diagnose(change, WHOLE, 'vanishes', undefined));
    }
    for (const [leaf, mechanism] of last.ownLeaves(change)) {
      const diagnosis = diagnose(change, leaf, mechanism, twins.get(keyOf(leaf)));
      if (change.type !== 'output' || mechanism === 'impure') diagnoses.push(diagnosis);
    }
  }
  const chainOf = (change: Change): Change[] => {
    const chain = new Set([change]);
    for (const each of chain) chain.add(causes.get(each.address) ?? each);
    return [...chain];
  };
  const rootOf = (change: Change): Change => chainOf(change).at(-1) ?? change;
  // A deferred read has followers of its own, though it follows another change itself.
  const following = [...changes.values()]
    .filter(({ address, type }) => causes.has(address) && type !== 'output')
    .flatMap((change) =>
      chainOf(change)
        .filter((each, index, { length }) => index === length - 1 || (index > 0 && deferrals.has(each.address)))
        .map(({ address }) => ({ address, change })),
    );
  const followers = new Map(
    [...groupBy(following, ({ address }) => address)].map(([address, all]) => [
      address,
      all.map(({ change }) => change),
    ]),
  );
  const warned = new Set(diagnoses.filter(({ severity }) => severity === 'warning').map(({ change }) => change));
  for (const [address, deferral] of deferrals) {
    const read = changes.get(address);
    const harmed = (followers.get(address) ?? []).filter(({ action }) => action !== 'read');
    if (!read || !harmed.length) continue;
    const confirmed =
      earlier.get(address)?.action === 'read' &&
      harmed.some((each) => earlier.get(each.address)?.action === each.action);
    // Where what it waits for never settles, that is the fault to mend first.
    const severity = confirmed && !warned.has(rootOf(read)) ? 'warning' : 'info';
    diagnoses.push({ ...diagnose(read, WHOLE, 'deferred-read', undefined), confirmed, severity, deferral });
  }
  return {
    diagnoses,
    followers,
    causes,
    leafCauses,
    deferrals,
    changes,
    pending,
    drift,
    configuration,
    secrets,
    disclose,
  };
}
