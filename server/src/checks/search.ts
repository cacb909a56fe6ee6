import { ignores } from '../config/lifecycle';
import { typeOfSource } from '../config/providers';
import { exposure, formatVersion, NEWEST, parseVersion } from '../config/versions';
import { type Path, traversalOf } from '../syntax/traversal';
import { argumentName, attributeOf, type Block } from '../syntax/tree';
import { bind, type Scope } from '../values/scope';
import { string } from '../values/value';
import { CHECKS } from './checks';
import { holds, parseOnce, type Platform, scopeAt, valueOf, withOther } from './fact-scope';
import type { Declaration, Inventory, Release, Subject } from './inventory';
import { type Place, placesOf, topOf } from './places';
import { type Case, type Catalogue, matchType, type Presence, type Rule } from './rule';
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
}

interface Aim {
  rule: Rule;
  cases: { variant: Case; wildcard: string }[];
}

export interface Search {
  catalogue: Catalogue;
  platform: Platform;
  wanted: (rule: Rule) => boolean;
  /** A fact that throws is reported here, and the others go on. */
  onFailure: (rule: Rule, error: unknown) => void;
  /** Stands around the search of one rule among the blocks of one type, and may skip it. */
  around?: (rule: Rule, type: string, find: () => Hit[]) => Hit[];
}

interface Index {
  exact: Map<string, Set<Rule>>;
  wild: Set<Rule>;
  aims: Map<string, Aim[]>;
}

const indexes = new WeakMap<Catalogue, Index>();

function indexOf(catalogue: Catalogue): Index {
  let index = indexes.get(catalogue);
  if (index) return index;
  indexes.set(catalogue, (index = { exact: new Map(), wild: new Set(), aims: new Map() }));
  for (const rule of catalogue.facts) {
    for (const { resources } of rule.cases) {
      for (const type of resources) {
        if (type.includes('*')) index.wild.add(rule);
        else index.exact.set(type, (index.exact.get(type) ?? new Set<Rule>()).add(rule));
      }
    }
  }
  return index;
}

function aimsAt(type: string, catalogue: Catalogue): Aim[] {
  const { exact, wild, aims } = indexOf(catalogue);
  let found = aims.get(type);
  if (!found) {
    const casesOf = (rule: Rule): Aim['cases'] =>
      rule.cases.flatMap((variant) =>
        variant.resources
          .flatMap((pattern) => matchType(pattern, type) ?? [])
          .slice(0, 1)
          .map((wildcard) => ({ variant, wildcard })),
      );
    found = [...new Set([...(exact.get(type) ?? []), ...wild])]
      .map((rule) => ({ rule, cases: casesOf(rule) }))
      .filter(({ cases }) => cases.length);
    aims.set(type, found);
  }
  return found;
}

export function findHits(inventory: Inventory, search: Search): Hit[] {
  const hits: Hit[] = [];
  for (const [type, declarations] of inventory.declarations) {
    for (const aim of aimsAt(type, search.catalogue)) {
      if (!search.wanted(aim.rule)) continue;
      const find = (): Hit[] => hitsOfRule(aim, type, declarations, inventory, search);
      try {
        for (const hit of search.around?.(aim.rule, type, find) ?? find()) hits.push(hit);
      } catch (error) {
        search.onFailure(aim.rule, error);
      }
    }
  }
  return hits;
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
  const check = CHECKS[rule.check];
  const hits: Hit[] = [];
  // The places and pairs that an earlier case has claimed.
  const taken = new Set<string>();
  for (const { variant, wildcard } of cases) {
    const { other } = variant;
    const presence = variant.presence ?? check.presence;
    const secondProvider = providers[other?.provider ?? rule.provider];
    const owners = other && secondProvider && new SecondOwners(other, type, wildcard, secondProvider, inventory);
    if (!provider || (other && !other.absent && !owners?.declarations.length)) continue;
    for (const declaration of declarations) {
      const patterns = variant.argument.filter((pattern) => mayBeWritten(declaration, pattern, presence));
      const release =
        patterns.length &&
        check.concerns?.(declaration, inventory) !== false &&
        inventory.releaseOf(declaration, provider);
      const version = release && affectedVersion(variant, release);
      if (!release || typeof version !== 'string') continue;
      for (const subject of inventory.subjectsOf(declaration)) {
        if (variant.pinned && variant.pinned.address !== subject.address) continue;
        if (owners && !owners.mayMeet(subject, scopeAt(topOf(subject), inventory, search.platform))) continue;
        const places = patterns
          .flatMap((pattern) => placesOf(subject, pattern))
          .flatMap((place) => check.narrow?.(place) ?? place)
          .filter((place) => variant.pinned?.holds(place) !== false);
        for (const place of places) {
          // Manifests may share a name, as templated ones do.
          const claim = `${subject.address} ${subject.block.start} ${variant.once ? '' : place.path.join('.')}`;
          if (taken.has(claim) || !isPresent(place, presence) || isIgnored(subject, place, variant)) continue;
          const scope = bind(scopeAt(place, inventory, search.platform), 'version', string(version));
          // One instance of a block is enough to show the fault.
          const met = new Set<Block | undefined>();
          for (const second of partners(place, variant, scope, owners, taken)) {
            if (met.has(second?.block)) continue;
            const examined = examine(rule, variant, place, second ? withOther(scope, second) : scope);
            if (!examined) continue;
            hits.push({ rule, variant, place, other: second, release, inventory, scope: examined });
            met.add(second?.block);
            taken.add(claim);
            if (second?.type === subject.type) taken.add(pairOf(second, subject));
          }
        }
      }
    }
  }
  return hits;
}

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
  return owners
    .of(place, scope)

    .filter((other) => !settled(other));
}

/** The scope, with what the check found out, if the case holds at the place. */
export function examine(rule: Rule, variant: Case, place: Place, scope: Scope): Scope | undefined {
  const check = CHECKS[rule.check];
  const examined = check.examine
    ? check.examine(place, variant, scope)
    : variant.stored
      ? bind(scope, 'stored', valueOf(variant.stored, scope))
      : scope;
  return examined && holds(variant.when, examined) ? examined : undefined;
}

function mayBeWritten({ block }: Declaration, pattern: string, presence: Presence): boolean {
  const cut = pattern.search(/[.[]/);
  const name = cut < 0 ? pattern : pattern.slice(0, cut);
  if (name.startsWith('*') || (cut < 0 && presence !== 'set')) return true;
  return !!attributeOf(block, name) || block.blocks.some((inner) => argumentName(inner) === name);
}

function isPresent({ value }: Place, presence: Presence): boolean {
  if (presence === 'set') return value.kind === 'unknown' ? value.notNull : value.kind !== 'null';
  return presence === 'any' || value.kind === 'null';
}

/** The paths that `ignore_changes` must cover to end the diff. */
export function changedPaths(place: Place, { changes }: Case): Path[] {
  return changes?.map((text) => traversalOf(parseOnce(text)) ?? [text]) ?? [place.opaqueFrom ?? place.path];
}

function isIgnored({ block }: Subject, place: Place, variant: Case): boolean {
  const paths = changedPaths(place, variant);
  // Of several changing arguments, one that the resource does not write needs no entry, unless none is written.
  const written = paths.filter(
    ([name]) => attributeOf(block, String(name)) ?? block.blocks.some((inner) => argumentName(inner) === name),
  );
  const needed = variant.other?.resources.includes('self') && written.length ? written : paths;
  return needed.length > 0 && needed.every((path) => ignores(block, path));
}

/** The release as a message names it, or undefined if the case does not hold for it. */
function affectedVersion({ versions }: Case, { source, version }: Release): string | undefined {
  const name = typeOfSource(source);
  if (!version) return versions ? undefined : name;
  const { allowed } = version;
  const exact = allowed.lowest === allowed.highest ? `${name} ${formatVersion(allowed.lowest)}` : undefined;
  if (!versions) return exact ?? name;
  const { from, fixed, whenOpen } = versions;
  const state = exposure(allowed, parseVersion(from ?? '0') ?? 0, fixed ? (parseVersion(fixed) ?? 0) : NEWEST + 1);
  if (state === 'clear' || (state === 'open' && !whenOpen)) return undefined;
  return (
    exact ?? [name, from && `from ${from}`, fixed && `${from ? 'and ' : ''}before ${fixed}`].filter(Boolean).join(' ')
  );
}
