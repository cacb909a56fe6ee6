import type { Severity } from '../checks/rule';
import type { Secrets } from '../secrets/secrets';
import { groupBy } from '../syntax/grouping';
import { formatPath, type Path } from '../syntax/traversal';
import { type Change, changesOf } from './changes';
import { PlanConfiguration } from './configuration';
import { Consequences } from './consequences';
import { holdsUnknown, holdsWithheld, UNKNOWN } from './data';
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
  conflict?: OwnerConflict;
}

export interface Examination {
  diagnoses: Diagnosis[];
  /** By the address of a cause, the changes that only follow from it. */
  followers: Map<string, Change[]>;
  changes: Map<string, Change>;
  configuration: PlanConfiguration;
  secrets: Secrets;
}

/** What the sources tell of an argument that the plan does not. */
export interface SourceKnowledge {
  /** Undefined where they cannot tell. */
  isImpure(change: Change, path: Path): boolean | undefined;
  isSensitive(change: Change, path: Path): boolean;
}

const NO_SOURCES: SourceKnowledge = { isImpure: () => undefined, isSensitive: () => false };

const IMPURE_RESULT = /\d{4}-?\d\d-?\d\d|[\da-f]{8}-[\da-f]{4}-|^\$2[aby]\$/;

class Examiner {
  readonly changes: Map<string, Change>;
  readonly configuration: PlanConfiguration;
  /** By address, the change that each one wholly follows from. */
  readonly causes = new Map<string, Change>();
  private readonly consequences: Consequences;
  private readonly someAreMade: boolean;

  constructor(
    private readonly plan: Plan,
    private readonly sources: SourceKnowledge,
  ) {
    this.changes = changesOf(plan);
    this.configuration = new PlanConfiguration(plan.outline);
    this.consequences = new Consequences(this.changes.values(), this.configuration);
    this.someAreMade = [...this.changes.values()].some(({ action }) => ['create', 'replace', 'read'].includes(action));
  }

  /** The differences that start in this change, each with its mechanism. */
  ownLeaves(change: Change): [Leaf, Mechanism | undefined][] {
    const { configuration, consequences } = this;
    const isWritten = (leaf: Leaf): boolean => configuration.kindAt(change.block, leaf.path.slice(0, 1)) !== 'absent';
    const causes = change.leaves.map((leaf) => consequences.causeOf(change, leaf));
    const cause = causes.find(Boolean) ?? (change.action === 'read' ? consequences.delayOf(change) : undefined);
    const own = change.leaves.filter((_, index) => !causes[index]);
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
    if (cause || judged.length) return cause ? [] : judged;
    return (unknown.some(isWritten) ? unknown.filter(isWritten) : unknown.slice(0, 1)).map((leaf) => [leaf, undefined]);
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
  const last = new Examiner(plans[1] ?? plans[0], sources);
  const earlier = plans[1] ? changesOf(plans[0]) : new Map<string, Change>();
  const { changes, configuration, causes } = last;

  const diagnose = (change: Change, whole: Leaf, found: Mechanism | undefined, twin: Leaf | undefined): Diagnosis => {
    const depth = sensitiveDepth(change, whole.path);
    const cut = whole.path.findIndex((step, index) => index > 0 && holdsSecret(step, secrets));
    const leaf = { ...whole, path: whole.path.slice(0, Math.min(depth ?? Infinity, cut < 0 ? Infinity : cut)) };
    const secret =
      depth !== undefined ||
      cut >= 0 ||
      holdsSecret([leaf.before, leaf.after], secrets) ||
      sources.isSensitive(change, leaf.path);
    const confirmed = twin !== undefined;
    const mechanism = found ?? (confirmed ? 'returns' : undefined);
    const deliberate = mechanism === 'impure' && /^(?:triggers|keepers|replace_triggers)/.test(String(leaf.path[0]));
    const sure =
      confirmed || mechanism === 'impure' || (mechanism && isRespelling(mechanism) && !isFreeText(leaf, mechanism));
    const steady = !holdsWithheld(leaf.before) && (!twin || canonical(twin.before) === canonical(leaf.before));
    return { change, leaf, mechanism, severity: sure && !deliberate ? 'warning' : 'info', confirmed, steady, secret };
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
    if (change.action === 'create' && before?.action === 'create' && change.type !== 'output') {
      const leaf = { path: [], before: null, after: null };
      diagnoses.push(diagnose(change, leaf, undefined, leaf));
    }
    for (const [leaf, mechanism] of last.ownLeaves(change)) {
      const diagnosis = diagnose(change, leaf, mechanism, twins.get(keyOf(leaf)));
      if (change.type !== 'output' || mechanism === 'impure') diagnoses.push(diagnosis);
    }
  }
  const rootOf = (change: Change): Change => {
    const chain = new Set([change]);
    for (const each of chain) chain.add(causes.get(each.address) ?? each);
    return [...chain].at(-1) ?? change;
  };
  const following = [...changes.values()].filter(({ address, type }) => causes.has(address) && type !== 'output');
  return {
    diagnoses,
    followers: groupBy(following, (change) => rootOf(change).address),
    changes,
    configuration,
    secrets,
  };
}
