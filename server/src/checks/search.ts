import { ignores } from '../config/lifecycle';
import { type Path, traversalOf } from '../syntax/traversal';
import { argumentName, attributeOf, type Block } from '../syntax/tree';
import { hasAlternatives } from '../values/alternatives';
import { bind, type Scope } from '../values/scope';
import { boolOf, fromData, string, type Value } from '../values/value';
import { type Aim, type AimedCase, aimsAt, aimsWrittenIn, presenceOf, writtenPaths } from './aims';
import { type Holding, inAlternatives, insideAlternatives, mayBeSet, scopeIn, type Test } from './alternatives';
import { CHECKS } from './checks';
import { holds, parseOnce, type Platform, scopeAt, valueOf, withOther } from './fact-scope';
import { type Declaration, type Inventory, type Release, type Subject } from './inventory';
import { needlessEntries } from './needless-entry';
import { inOneBranch } from './one-branch';
import { closedOn, type OnClosed, type Place, placesFrom, placesOnPaths, topOf } from './places';
import { hedgedOnProvider } from './provider-elsewhere';
import { affectedVersion, exactVersion } from './releases';
import { type Case, type Catalogue, type Presence, type Provider, type Rule } from './rule';
import { SecondOwners } from './second-owner';

/** One fact found to hold at one place of one instance. */
export interface Hit {
  rule: Rule;
  variant: Case;
  place: Place;
  other: Subject | undefined;
  release: Release;
  inventory: Inventory;
  /** Where the fact's expressions are evaluated for it. */
  scope: Scope;
  /** It holds only for some inputs, and its message says so. */
  isOfOneBranch?: boolean;
  /** Of an entry of `ignore_changes`: the hits that it hides, or would in a release from before their fix. */
  hidden?: { hits: readonly [Hit, ...Hit[]]; isFixed: boolean };
}

/** Why a case does not hold for a block, or at a place of one of its instances. */
export type Miss = { variant: Case } & (
  | { reason: 'no-second-type' | 'not-written' | 'check' | 'provider' | 'no-instance'; declaration: Declaration }
  | { reason: 'version'; declaration: Declaration; release: Release }
  | { reason: 'entry'; declaration: Declaration; text: string }
  /** `closed` are the unknown values that the path could not enter. */
  | { reason: 'no-place'; place: Place; closed: Value[] }
  | { reason: 'no-part' | 'presence' | 'ignored'; place: Place }
  | { reason: 'second'; place: Place; scope: Scope; owners: SecondOwners }
  /** `when` is the value of the case's condition, unless the check itself found nothing. */
  | { reason: 'condition'; place: Place; scope: Scope; other: Subject | undefined; when: Value | undefined }
);

export interface Search {
  catalogue: Catalogue;
  platform: Platform;
  wanted: (rule: Rule) => boolean;
  /** Only these rules, each on these types. */
  among?: ReadonlyMap<Rule, ReadonlySet<string>>;
  /** A fact that throws is reported here, and the others go on. */
  onFailure: (rule: Rule, error: unknown) => void;
  onMiss?: (miss: Miss) => void;
  /** Tells `onMiss` even of a rule that the text of the blocks rules out, as it does most. */
  isExhaustive?: boolean;
  /** Also finds what holds in just one branch of a condition on the root's variables. */
  inAnyBranch?: boolean;
  /** Stands around the search of one rule among the blocks of one type, and may skip it. */
  around?: (rule: Rule, type: string, find: () => Hit[]) => Hit[];
}

export function findHits(inventory: Inventory, search: Search): Hit[] {
  const hits: Hit[] = [];
  const { among, catalogue } = search;
  const types = among && new Set([...among.values()].flatMap((each) => [...each]));
  inventory.declarations.forEach((declarations, type) => {
    if (types?.has(type) === false) return;
    const aims = aimsAt(type, catalogue);
    const written = declarations.map((declaration) => aimsWrittenIn(declaration, aims));
    for (const aim of aims) {
      if (among && !among.get(aim.rule)?.has(type)) continue;
      if ((search.isExhaustive ?? mayConcern(aim, declarations, written, inventory)) && search.wanted(aim.rule))
        for (const hit of hitsUnlessFailing(aim, type, declarations, inventory, search)) hits.push(hit);
    }
  });
  return hits;
}

function hitsUnlessFailing(
  aim: Aim,
  type: string,
  declarations: readonly Declaration[],
  inventory: Inventory,
  search: Search,
): Hit[] {
  const find = (): Hit[] => hitsOfRule(aim, type, declarations, inventory, search);
  try {
    return search.around?.(aim.rule, type, find) ?? find();
  } catch (error) {
    search.onFailure(aim.rule, error);
    return [];
  }
}

/** `written` has the aims of each declaration. */
function mayConcern(
  aim: Aim,
  declarations: readonly Declaration[],
  written: (readonly Aim[])[],
  inventory: Inventory,
): boolean {
  let at = 0;
  for (const declaration of declarations)
    if (written[at++]?.includes(aim) && CHECKS[aim.rule.check].concerns?.(declaration, inventory) !== false)
      return true;
  return false;
}

function hitsOfRule(
  { rule, cases }: Aim,
  type: string,
  declarations: readonly Declaration[],
  inventory: Inventory,
  search: Search,
): Hit[] {
  const { providers } = search.catalogue;
  const provider = providers[rule.provider];
  if (!provider) return [];
  if (rule.check === 'needless-entry') {
    const hitsOf = (aim: Aim, declaration: Declaration): Hit[] =>
      hitsOfRule(aim, type, [declaration], inventory, { ...search, onMiss: undefined });
    return declarations.flatMap((each) => needlessEntries({ aim: { rule, cases }, inventory, search, hitsOf }, each));
  }
  const found = new RuleSearch(rule, provider, inventory, search);
  for (const aimed of cases) {
    const { variant, wildcard } = aimed;
    const { other } = variant;
    const secondProvider = providers[other?.provider ?? rule.provider];
    const owners = other && secondProvider && new SecondOwners(other, type, wildcard, secondProvider, inventory);
    const isAlone = other && !other.absent && !owners?.declarations.length;
    if (!isAlone) for (const declaration of declarations) found.inDeclaration(aimed, declaration, owners);
    else if (search.onMiss)
      for (const declaration of declarations) search.onMiss({ reason: 'no-second-type', variant, declaration });
  }
  return found.hits.map(hedgedOnProvider);
}

/** The search of one rule among the blocks of one type. The cheapest tests come first. */
class RuleSearch {
  readonly hits: Hit[] = [];
  /** The places and pairs that an earlier case has claimed. */
  private readonly taken = new Set<string>();

  constructor(
    private readonly rule: Rule,
    private readonly provider: Provider,
    private readonly inventory: Inventory,
    private readonly search: Search,
  ) {}

  inDeclaration(aimed: AimedCase, declaration: Declaration, owners: SecondOwners | undefined): void {
    const { inventory, rule } = this;
    const { onMiss, platform } = this.search;
    const check = CHECKS[rule.check];
    const { variant } = aimed;
    const paths = writtenPaths(declaration, aimed);
    if (!paths.length) return onMiss?.({ reason: 'not-written', variant, declaration });
    if (check.concerns?.(declaration, inventory) === false) return onMiss?.({ reason: 'check', variant, declaration });
    const release = inventory.releaseOf(declaration, this.provider);
    if (!release) return onMiss?.({ reason: 'provider', variant, declaration });
    const version = affectedVersion(variant, release);
    if (version === undefined) return onMiss?.({ reason: 'version', variant, declaration, release });
    const subjects = inventory.subjectsOf(declaration);
    if (!subjects.length) return onMiss?.({ reason: 'no-instance', variant, declaration });
    for (const subject of subjects) {
      if (owners) {
        const place = topOf(subject);
        const scope = scopeAt(place, inventory, platform);
        if (!owners.mayMeet(subject, scope)) {
          onMiss?.({ reason: 'second', variant, place, scope, owners });
          continue;
        }
      }
      const before = this.hits.length;
      const onClosed: OnClosed = (place, steps) => this.insideUnknown(variant, place, steps, release, version);
      const named = check.places?.(subject) ?? placesOnPaths(subject, paths, owners ? undefined : onClosed);
      if (!named.length && this.hits.length > before) continue;
      const places = check.narrow ? named.flatMap((place) => check.narrow?.(place) ?? place) : named;
      if (!named.length)
        onMiss?.({ reason: 'no-place', variant, place: topOf(subject), closed: closedOn(subject, paths) });
      else if (!places.length) onMiss?.({ reason: 'no-part', variant, place: topOf(subject) });
      for (const place of places) this.atPlace(variant, place, release, version, owners);
    }
  }

  private scopeFor(place: Place, release: Release, version: string): Scope {
    const named = bind(scopeAt(place, this.inventory, this.search.platform), 'version', string(version));
    return bind(named, 'exact_version', fromData(exactVersion(release)));
  }

  /** Follows the rest of a path through each alternative of an unknown list or map. */
  private insideUnknown(
    variant: Case,
    place: Place,
    steps: readonly string[],
    release: Release,
    version: string,
  ): void {
    const { inventory, rule, taken } = this;
    if (!hasAlternatives(place.value) || taken.has(claimOf(variant, place))) return;
    const found = insideAlternatives(variant, place, this.scopeFor(place, release, version), (resolved, alternative) =>
      placesFrom(resolved, steps)
        .filter((inner) => isPresent(inner, presenceOf(rule, variant)) && !isIgnored(place.subject, inner, variant))
        .map((inner) => examineAsIs(rule, variant, inner, scopeIn(alternative, this.scopeFor(inner, release, version))))
        .find(Boolean),
    );
    if (!found) return;
    this.hits.push({ rule, place, other: undefined, release, inventory, ...found });
    taken.add(claimOf(variant, place));
  }

  /** It claims no place, since a later case may hold there for every input. */
  private inBranch(variant: Case, place: Place, release: Release, scope: Scope): void {
    const { rule, inventory } = this;
    const test: Test = (each, inner) => examineAsIs(rule, variant, each, inner);
    const found = inOneBranch(variant, place, scope, presenceOf(rule, variant) === 'set', test);
    if (found) this.hits.push({ rule, place, other: undefined, release, inventory, ...found, isOfOneBranch: true });
  }

  private atPlace(variant: Case, place: Place, release: Release, version: string, owners?: SecondOwners): void {
    const { inventory, rule, taken } = this;
    const { onMiss } = this.search;
    const { subject } = place;
    if (taken.size && taken.has(claimOf(variant, place))) return;
    const presence = presenceOf(rule, variant);
    const isThere = isPresent(place, presence);
    if (!isThere && !(presence === 'set' && mayBeSet(place.value)))
      return onMiss?.({ reason: 'presence', variant, place });
    if (isIgnored(subject, place, variant)) return onMiss?.({ reason: 'ignored', variant, place });
    const scope = this.scopeFor(place, release, version);
    const seconds = partners(place, variant, scope, owners, taken);
    if (owners && !seconds.length) return onMiss?.({ reason: 'second', variant, place, scope, owners });
    // One instance of a block is enough to show the fault.
    const met = new Set<Block | undefined>();
    for (const second of seconds) {
      if (met.has(second?.block)) continue;
      const paired = second ? withOther(scope, second) : scope;
      const { found, when } = holding(rule, variant, place, paired, isThere);
      if (!found) {
        if (this.search.inAnyBranch && !owners && (hasAlternatives(place.value) || (when && hasAlternatives(when))))
          this.inBranch(variant, place, release, scope);
        onMiss?.(
          isThere
            ? { reason: 'condition', variant, place, scope: paired, other: second, when }
            : { reason: 'presence', variant, place },
        );
        continue;
      }
      this.hits.push({ rule, place, other: second, release, inventory, ...found });
      met.add(second?.block);
      taken.add(claimOf(variant, place));
      if (second?.type === subject.type) taken.add(pairOf(second, subject));
    }
  }
}

/** Manifests may share a name, as templated ones do. */
const claimOf = ({ once }: Case, { subject, path }: Place): string =>
  `${subject.address} ${subject.block.start} ${once ? '' : path.join('.')}`;

const pairOf = (a: Subject, b: Subject): string => `${a.address} with ${b.address}`;

function partners(
  place: Place,
  variant: Case,
  scope: Scope,
  owners: SecondOwners | undefined,
  taken: Set<string>,
): (Subject | undefined)[] {
  if (!owners) return [undefined];
  if (variant.other?.absent) return owners.noneFor(scope) ? [undefined] : [];
  const { subject } = place;
  // Of two alike, either one's ignore_changes ends the quarrel, and the pair is reported once.
  const settled = (other: Subject): boolean =>
    other.type === subject.type && (taken.has(pairOf(subject, other)) || isIgnored(other, place, variant));
  return owners.of(place, scope).filter((other) => !settled(other));
}

/** The scope, with what the check found out, if the case holds at the place. */
export const examine = (rule: Rule, variant: Case, place: Place, scope: Scope): Scope | undefined =>
  holding(rule, variant, place, scope, true).found?.scope;

/** `isThere` is false where the case needs a value, and that may be null. */
function holding(
  rule: Rule,
  variant: Case,
  place: Place,
  scope: Scope,
  isThere: boolean,
): { found?: Holding; when?: Value } {
  const examined = isThere ? runCheck(rule, variant, place, scope) : undefined;
  const condition = examined && variant.when !== undefined ? valueOf(variant.when, examined) : undefined;
  if (examined && (!condition || boolOf(condition))) return { found: { variant, scope: examined } };
  if (isThere && !hasAlternatives(place.value) && !(condition && hasAlternatives(condition)))
    return { when: condition };
  const found = inAlternatives(variant, place, scope, !isThere, (each, inner) =>
    examineAsIs(rule, variant, each, inner),
  );
  return { found, when: condition };
}

function examineAsIs(rule: Rule, variant: Case, place: Place, scope: Scope): Scope | undefined {
  // Working out the stored form costs more than a condition, which mostly rules the value out.
  if (rule.check === 'normal-form' && variant.when?.includes('stored') === false)
    return holds(variant.when, scope) ? runCheck(rule, variant, place, scope) : undefined;
  const examined = runCheck(rule, variant, place, scope);
  return examined && holds(variant.when, examined) ? examined : undefined;
}

/** The same, leaving out the case's `when`. */
export function runCheck(rule: Rule, variant: Case, place: Place, scope: Scope): Scope | undefined {
  const check = CHECKS[rule.check];
  if (check.examine) return check.examine(place, variant, scope);
  return variant.stored ? bind(scope, 'stored', valueOf(variant.stored, scope)) : scope;
}

function isPresent({ value }: Place, presence: Presence): boolean {
  if (presence === 'set') return value.kind === 'unknown' ? value.notNull : value.kind !== 'null';
  return presence === 'any' || value.kind === 'null';
}

/** The paths that `ignore_changes` must cover to end the diff. */
export function changedPaths(place: Place, { changes }: Case): Path[] {
  return changes?.map((text) => traversalOf(parseOnce(text)) ?? [text]) ?? [place.opaqueFrom ?? place.path];
}

export function isIgnored({ block }: Subject, place: Place, variant: Case): boolean {
  const paths = changedPaths(place, variant);
  // Of several changing arguments, one that the resource does not write needs no entry, unless none is written.
  const written = paths.filter(
    ([name]) => attributeOf(block, String(name)) ?? block.blocks.some((inner) => argumentName(inner) === name),
  );
  const needed = variant.other?.resources.includes('self') && written.length ? written : paths;
  return needed.length > 0 && needed.every((path) => ignores(block, path));
}
