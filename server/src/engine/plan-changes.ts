import { actionSite } from '../checks/finding';
import { headerOf, topOf } from '../checks/places';
import type { Change } from '../plan/changes';
import { type Contrast, contrastsOf, spelled } from '../plan/contrast';
import { holdsUnknown } from '../plan/data';
import type { Diagnosis, Examination } from '../plan/diagnosis';
import { moduleOf } from '../plan/late-values';
import { descend, type Sources } from '../plan/placement';
import type { Action } from '../plan/plan';
import { type Suspicion, suspicionsOf } from '../plan/suspicions';
import { deferralText } from '../plan/wording';
import { maskAddress, maskPath } from '../secrets/secrets';
import { groupBy } from '../syntax/grouping';
import { locate, type Location } from '../syntax/positions';
import { formatPath, traversalOf } from '../syntax/traversal';
import { attributeOf, blockOf, type Site, writtenSite } from '../syntax/tree';
import { HIDDEN } from '../values/render';
import { startOf } from './report';

export interface Cause extends Suspicion {
  /** The line to look at, where that is not the change's own. */
  location?: Location;
}

/** One argument that differs. Its texts hold no secret. */
export interface Difference {
  attribute: string;
  location: Location;
  before: string;
  after: string;
  /** Of JSON, long text and long lists: the keys, lines or items that differ. */
  parts: Contrast[];
  forcesReplacement: boolean;
  /** The rule that explains it. */
  rule: string | undefined;
  /** The likeliest first. */
  causes: Cause[];
}

/** What a plan does to one resource, and why. */
export interface ChangeAccount {
  address: string;
  action: Action;
  location: Location;
  /** The rule that explains the change as a whole. */
  rule: string | undefined;
  /** Those of the change as a whole, the likeliest first. */
  causes: Cause[];
  differences: Difference[];
}

const PARTICIPLES: Record<Action, string> = {
  'no-op': 'left as it is',
  create: 'created',
  read: 'read only during the apply',
  update: 'updated',
  replace: 'replaced',
  delete: 'destroyed',
};

const REASONS: [RegExp, Suspicion][] = [
  [
    /tainted/,
    { kind: 'tainted', message: 'It is tainted: its creation or a provisioner failed, or someone marked it.' },
  ],
  [/by_request/, { kind: 'requested', message: 'The plan was made with -replace.' }],
  [/config_unknown/, { kind: 'unknown-argument', message: 'One of its arguments is known only after the apply.' }],
  [
    /dependency_pending/,
    {
      kind: 'pending-dependency',
      message: 'It waits for a resource that changes, through a reference, or a depends_on on it or on its module.',
    },
  ],
  [/check_nested/, { kind: 'check', message: 'A data source in a check block is read again in every apply.' }],
  [
    /each_key|count_index|wrong_repetition/,
    { kind: 'key-gone', message: 'count or for_each no longer gives its key.' },
  ],
  [/no_resource_config|no_module/, { kind: 'removed', message: 'It is no longer in the configuration.' }],
];

const placed = (site: Site | undefined): Location | undefined => site && locate(writtenSite(site));

/** Puts each change of a plan on its lines, with its values and its causes. */
export class PlanChanges {
  /** By diagnosis, the rule that explains it. */
  readonly rules = new Map<Diagnosis, string>();
  private readonly reads: Change[];

  constructor(
    private readonly examination: Examination,
    private readonly sources: Sources | undefined,
  ) {
    this.reads = [...examination.changes.values()].filter(({ action }) => action === 'read');
  }

  /** Replacements first. An output is listed only where it is a cause. */
  all(): ChangeAccount[] {
    const { changes, diagnoses } = this.examination;
    const diagnosed = groupBy(diagnoses, ({ change }) => change);
    const acting = [...changes.values()].filter(({ action, type }) => action !== 'no-op' && type !== 'output');
    return [...new Set([...diagnosed.keys(), ...acting])]
      .sort((a, b) => Number(b.action === 'replace') - Number(a.action === 'replace'))
      .map((change) => this.accountOf(change, diagnosed.get(change) ?? []));
  }

  addressOf({ address }: Change): string {
    return maskAddress(address, this.mask);
  }

  locationOf(change: Change): Location {
    const subject = this.sources?.subjectOf(change);
    return subject ? locate(headerOf(subject.block)) : startOf('');
  }

  /** The `depends_on` that keeps a data source from being read while planning. */
  dependsOnOf({ address }: Change): Location | undefined {
    const holder = this.examination.deferrals.get(address)?.holder;
    return holder ? placed(attributeOf(this.sources?.blockAt(holder), 'depends_on')) : undefined;
  }

  differenceOf(diagnosis: Diagnosis): Difference {
    const rule = this.rules.get(diagnosis);
    const isFact = rule !== undefined && !rule.startsWith('plan/');
    const suspicions = suspicionsOf(diagnosis);
    const causes = isFact
      ? [
          { kind: 'rule', message: `The rule ${rule} predicts it.` },
          ...suspicions.filter(({ kind }) => kind === 'drift'),
        ]
      : [...this.readsBehind(diagnosis), ...suspicions];
    return this.withValues(diagnosis, rule, causes);
  }

  private readonly mask = (text: string): string => this.examination.secrets.mask(text);

  private masked(causes: readonly Cause[]): Cause[] {
    return causes.map((cause) => ({ ...cause, message: this.mask(cause.message) }));
  }

  private accountOf(change: Change, diagnoses: readonly Diagnosis[]): ChangeAccount {
    const { leafCauses, disclose } = this.examination;
    // All that a data source gives is unknown until it is read.
    const isListed = change.action !== 'read';
    const own = diagnoses
      .filter(({ leaf, mechanism }) => leaf.path.length && (isListed || mechanism))
      .map((each) => this.differenceOf(each));
    const others = (isListed ? change.leaves : []).flatMap((leaf) => {
      const cause = leafCauses.get(leaf);
      if (!cause && (own.length || holdsUnknown(leaf.after))) return [];
      return [this.withValues({ change, ...disclose(change, leaf) }, undefined, cause ? [this.following(cause)] : [])];
    });
    const whole = diagnoses.find(({ leaf }) => !leaf.path.length);
    return {
      address: this.addressOf(change),
      action: change.action,
      location: this.locationOf(change),
      rule: whole && this.rules.get(whole),
      causes: this.masked(this.causesOf(change, whole)),
      differences: [...own, ...others],
    };
  }

  private withValues(
    { change, leaf, secret }: Pick<Diagnosis, 'change' | 'leaf' | 'secret'>,
    rule: string | undefined,
    causes: readonly Cause[],
  ): Difference {
    const subject = this.sources?.subjectOf(change);
    const shown = (data: unknown): string => (secret ? HIDDEN : this.mask(spelled(data)));
    const parts = secret ? [] : contrastsOf(leaf).filter(({ at }) => at);
    return {
      attribute: maskPath(formatPath(leaf.path), this.mask),
      location: subject ? locate(actionSite(descend(topOf(subject), leaf.path, change.after).place)) : startOf(''),
      before: shown(leaf.before),
      after: shown(leaf.after),
      parts: parts.map(({ at, before, after }) => ({
        at: this.mask(at),
        before: this.mask(before),
        after: this.mask(after),
      })),
      forcesReplacement: change.action === 'replace' && change.replacePaths.some(([name]) => name === leaf.path[0]),
      rule,
      causes: this.masked(causes),
    };
  }

  private following(cause: Change): Cause {
    const message = `It follows from ${cause.address}, which is ${PARTICIPLES[cause.action]}.`;
    return { kind: 'follows', message, location: this.locationOf(cause) };
  }

  /** Where the sources do not show the way that a value takes, a late read is only a suspect. */
  private readsBehind({ change, leaf, mechanism }: Diagnosis): Cause[] {
    if (mechanism || change.action === 'read' || !holdsUnknown(leaf.after)) return [];
    const home = moduleOf(change);
    // A value can come down from a caller, through a variable.
    const read =
      this.reads.find((each) => moduleOf(each) === home) ?? this.reads.find((each) => home.startsWith(moduleOf(each)));
    if (!read) return [];
    const deferral = this.examination.deferrals.get(read.address);
    const why = deferral ? `: ${deferralText(deferral, read)}` : '';
    const message = `It may take a value from ${read.address}, which is ${PARTICIPLES.read}${why}.`;
    return [{ kind: 'deferred-read', message, location: this.dependsOnOf(read) ?? this.locationOf(read) }];
  }

  private causesOf(change: Change, whole: Diagnosis | undefined): Cause[] {
    const { deferrals, causes, drift } = this.examination;
    const { action, address, reason = '' } = change;
    const deferral = deferrals.get(address);
    if (deferral) {
      const message = `It is ${PARTICIPLES.read}: ${deferralText(deferral, change)}.`;
      return [{ kind: 'deferred-read', message, location: this.dependsOnOf(change) }];
    }
    if (reason.includes('by_triggers')) return [this.triggerOf(change)];
    const cause = action === 'read' ? causes.get(address) : undefined;
    const told = REASONS.filter(([pattern]) => pattern.test(reason)).map(([, suspicion]) => suspicion);
    if (action !== 'create') return [...(cause ? [this.following(cause)] : []), ...told];
    if (drift.get(address)?.action === 'delete')
      return [{ kind: 'vanishes', message: 'It was in the state, and the provider no longer finds it.' }];
    return whole
      ? [{ kind: 'returns', message: 'Something deletes it after each apply, or the state is not kept.' }]
      : [{ kind: 'new', message: 'It is not in the state.' }];
  }

  private triggerOf(change: Change): Cause {
    const block = this.sources?.blockAt(change.block);
    const attribute = attributeOf(blockOf(block, 'lifecycle'), 'replace_triggered_by');
    const prefix = change.block.replace(/[^.]+\.[^.]+$/, '');
    const changing = (attribute?.value.kind === 'tuple' ? attribute.value.items : []).flatMap((item) => {
      let node = item;
      // An index such as `each.key` is no part of a plain traversal.
      while (!traversalOf(node) && (node.kind === 'get' || node.kind === 'index')) node = node.object;
      return this.examination.pending.under(prefix + (traversalOf(node) ?? []).slice(0, 2).join('.')) ?? [];
    });
    const names = [...new Set(changing)].map(({ address, action }) => `${address}, which is ${PARTICIPLES[action]}`);
    const message = `Its replace_triggered_by names ${names.join(', and ') || 'something that changes'}.`;
    return { kind: 'triggered', message, location: placed(attribute) };
  }
}
