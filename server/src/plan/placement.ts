import { scopeAt } from '../checks/fact-scope';
import type { Inventory, Subject } from '../checks/inventory';
import { fieldsAt, insideJson, itemsAt, type Place, placeAt, placesOf, topOf } from '../checks/places';
import type { Case, Remedy, Rule } from '../checks/rule';
import { changedPaths, examine, type Hit } from '../checks/search';
import { ignores } from '../config/lifecycle';
import { literalOf } from '../fixes/hcl-text';
import { groupBy } from '../syntax/grouping';
import { formatPath, isIdentifier, type Path } from '../syntax/traversal';
import type { Block } from '../syntax/tree';
import { equal, identityOf } from '../values/identity';
import { impureCallIn } from '../values/impurity';
import { childrenOf, fromData, isWhollyKnown, type Value } from '../values/value';
import { type Change, withoutKeys } from './changes';
import { at, isExact, isRecord } from './data';
import type { Diagnosis, SourceKnowledge } from './diagnosis';
import { dataSourcesBehind, moduleOf } from './late-values';
import { isEmpty, type Leaf, permutationOf } from './leaves';
import { innerLeaves, isRespelling, parsedJson } from './mechanisms';
import { normalFormOf } from './normal-forms';

/** Finds the instances of a plan in the sources. */
export class Sources implements SourceKnowledge {
  private readonly byType = new Map<string, Map<string, Subject[]>>();

  constructor(readonly inventory: Inventory) {}

  /** The instance of that address or, where its keys cannot be known, the one that stands for it. */
  subjectOf({ address, block, type }: Pick<Change, 'address' | 'block' | 'type'>): Subject | undefined {
    let subjects = this.byType.get(type);
    if (!subjects) {
      const all = (this.inventory.declarations.get(type) ?? []).flatMap((each) => this.inventory.subjectsOf(each));
      const keyed = all.flatMap((subject) =>
        [subject.address, `${withoutKeys(subject.address)} `].map((key) => ({ key, subject })),
      );
      subjects = new Map(
        [...groupBy(keyed, ({ key }) => key)].map(([key, found]) => [key, found.map(({ subject }) => subject)]),
      );
      this.byType.set(type, subjects);
    }
    const alike = subjects.get(`${block} `);
    return subjects.get(address)?.[0] ?? alike?.find((each) => each.address.includes('[*]')) ?? alike?.[0];
  }

  /** The resource, data source or module call at an address without keys. */
  blockAt(address: string): Block | undefined {
    const root = this.inventory.configuration?.root;
    const steps = address.split('.');
    let module = root?.module;
    for (; steps[0] === 'module'; steps.splice(0, 2)) {
      const call = module?.calls.get(steps[1] ?? '');
      if (!call || steps.length === 2) return call;
      module = root?.callee(call);
    }
    return module?.resources.get(steps.slice(0, -1).join('.'))?.get(steps.at(-1) ?? '')?.block;
  }

  dataSourcesAt(change: Change, [name]: Path): string[] {
    const subject = this.subjectOf(change);
    const module = subject?.instance?.module.module;
    const prefix = moduleOf(change);
    return module ? [...dataSourcesBehind(subject.block, String(name), module)].map((each) => prefix + each) : [];
  }

  isImpure(change: Change, path: Path): boolean | undefined {
    const value = this.placeOf(change, path)?.place.value;
    if (value && impureCallIn(value)) return true;
    return value && isWhollyKnown(value) ? false : undefined;
  }

  isSensitive(change: Change, path: Path): boolean {
    const found = this.placeOf(change, path);
    return !!found?.exact && found.place.value.sensitive;
  }

  private placeOf(change: Change, path: Path): ReturnType<typeof descend> | undefined {
    const subject = this.subjectOf(change);
    return subject && descend(topOf(subject), path, change.after);
  }
}

/** A set has its own order in the plan, so an item is found by what it holds. */
function itemLike(items: Place[], index: number, siblings: unknown): Place | undefined {
  const planned = at(siblings, index);
  const score = ({ value }: Place): number => {
    if (!isRecord(planned)) return Number(equal(value, fromData(planned), true) === true);
    if (value.kind !== 'object') return 0;
    const agrees = (key: string): boolean | undefined =>
      equal(value.entries.get(key) ?? value, fromData(at(planned, key)), true);
    return [...value.entries.keys()].filter(agrees).length;
  };
  const own = items[index];
  // Text leaves out the blocks that stay, so a position says nothing, and only one best match will do.
  const isShifted = Array.isArray(siblings) && siblings.length < items.length && isRecord(planned);
  if (items.length > 100 && own) return isShifted ? undefined : own;
  const found = [...(own ? [own] : []), ...items].reduce<Place | undefined>(
    (best, item) => (best && score(best) >= score(item) ? best : item),
    undefined,
  );
  return isShifted && items.some((item) => found && item !== found && score(item) === score(found)) ? undefined : found;
}

/** As far down the path as the sources spell it out. */
export function descend(start: Place, path: Path, planned: unknown): { place: Place; exact: boolean } {
  let place = start;
  for (const [depth, step] of path.entries()) {
    const items = itemsAt(place);
    const { value } = place;
    let next: Place | undefined;
    // A single block may be a list on one side and an object on the other.
    if (typeof step === 'number')
      next = items
        ? itemLike(items, step, at(planned, ...path.slice(0, depth)))
        : value.kind === 'object'
          ? place
          : undefined;
    else if (items?.length === 1 && items[0]) next = placeAt(items[0], step);
    else if (value.kind === 'object' || fieldsAt(place).some((field) => field.path.at(-1) === step))
      next = placeAt(place, step);
    if (!next) return { place, exact: false };
    place = next;
  }
  return { place, exact: true };
}

/** The path of a fact that names this place, among others. */
export function patternOf({ path, opaqueFrom }: Pick<Place, 'path' | 'opaqueFrom'>): string {
  const steps = path.map((step, index) => {
    const text =
      typeof step === 'string'
        ? `.${isIdentifier(step) ? step : '*'}`
        : path.slice(index).every(Number.isInteger) || index + 1 === opaqueFrom?.length
          ? '[]'
          : '';
    return index + 1 === opaqueFrom?.length ? `${text}.json()` : text;
  });
  return steps.join('').slice(1);
}

function riskOf({ mechanism, confirmed }: Diagnosis): string | undefined {
  if (!confirmed)
    return 'One plan cannot tell this from a change that you meant, which it would undo. Apply, plan again and explain both plans.';
  return isRespelling(mechanism) || mechanism === 'empty'
    ? undefined
    : 'It gives up the configured value for the one on the server.';
}

function cureFor(diagnosis: Diagnosis, place: Place, leaf: Leaf): Pick<Case, 'stored' | 'fixes'> {
  const { mechanism, steady, secret } = diagnosis;
  const title = 'Write it as the server does';
  const unsafe = riskOf(diagnosis);
  const order = leaf.reordered && permutationOf(leaf.before as unknown[], leaf.after as unknown[]);
  if (order && place.value.kind === 'list' && childrenOf(place.value).length === order.length) {
    const remedy: Remedy = { title: 'Put them in the order of the server', unsafe, steps: [{ sort: 'value' }] };
    return { stored: `[${order.map((index) => `value[${index}]`).join(', ')}]`, fixes: secret ? [] : [remedy] };
  }
  // What the server has in a block includes attributes that cannot be written.
  const plain = !Array.isArray(leaf.before) || !leaf.before.some(isRecord) || !!place.opaqueFrom;
  const known = !secret && steady && isExact(leaf.before);
  const writable = known && plain && !['impure', 'two-owners', 'never-read-back'].includes(mechanism ?? '');
  const stored =
    writable && (!isEmpty(leaf.before) || mechanism === 'empty') ? literalOf(fromData(leaf.before)) : undefined;
  if (stored === undefined) return {};
  const step = stored === 'null' ? { remove: 'value' } : { set: 'value', to: 'stored', wrap: normalFormOf(leaf)?.wrap };
  return { stored, fixes: [{ title, unsafe, steps: [step] }] };
}

/** The narrowest path that `ignore_changes` is sure to take: the plan does not tell a set, which has no indexes, from a list. */
export function ignorablePath({ change, leaf }: Diagnosis): Path {
  const index = leaf.path.findIndex((step) => typeof step === 'number');
  const indexed = change.replacePaths.some((path) => formatPath(path) === formatPath(leaf.path));
  return index < 0 || indexed ? leaf.path : leaf.path.slice(0, index);
}

/** A diagnosis at one place of one instance, named so that it can be found again in edited sources. */
export interface Target {
  address: string;
  type: string;
  pattern: string;
  path: string;
  /** Its severity and its fixes. */
  variant: Case;
  /** Whether a value at that place would still change in the plan. */
  isFaulty(value: Value): boolean;
}

function targetAt(diagnosis: Diagnosis, place: Place, leaf: Leaf, exact: boolean): Target {
  const { address, type } = place.subject;
  const identity = identityOf(place.value);
  const cure = exact ? cureFor(diagnosis, place, leaf) : {};
  // Blocks cannot be compared with the server's, which hold computed attributes too.
  const comparable = !!cure.fixes && !(Array.isArray(leaf.before) && leaf.before.some(isRecord));
  // One plan cannot tell that a change is not wanted, and only then may a fix undo it.
  // Nor does any fix here keep a resource from being created again.
  const fixable = diagnosis.severity === 'warning' && diagnosis.change.action !== 'create';
  const variant = {
    resources: [type],
    argument: [],
    stored: cure.stored,
    changes: [formatPath(ignorablePath(diagnosis))],
    severity: diagnosis.severity,
    message: '',
    fixes: fixable ? [...(cure.fixes ?? []), 'ignore' as const] : [],
    observed: true,
  };
  const isFaulty = (value: Value): boolean =>
    identityOf(value) === identity || (comparable && equal(value, fromData(leaf.before), true) === false);
  return { address, type, pattern: patternOf(place), path: formatPath(place.path), variant, isFaulty };
}

/** Undefined once the value is mended or ignored. */
export function hitAt(target: Target, rule: Rule, sources: Sources): Hit | undefined {
  const { address, type, pattern, path, variant } = target;
  const subject = sources.subjectOf({ address, block: withoutKeys(address), type });
  if (subject?.address !== address) return undefined;
  const place = placesOf(subject, pattern).find((each) => formatPath(each.path) === path);
  if (!place || !target.isFaulty(place.value)) return undefined;
  if (changedPaths(place, variant).every((changed) => ignores(subject.block, changed))) return undefined;
  const { inventory } = sources;
  const scope = examine(rule, variant, place, scopeAt(place, inventory, {}));
  const release = { source: '', version: undefined };
  return scope && { rule, variant, place, other: undefined, release, inventory, scope };
}

/** The places of a diagnosis in the sources: one, or each that differs inside JSON text. */
export function targetsOf(diagnosis: Diagnosis, subject: Subject): Target[] {
  const { leaf, change, secret } = diagnosis;
  if (!leaf.path.length) return [];
  let { place, exact } = descend(topOf(subject), leaf.path, change.after);
  const isNamed = (each: Place): boolean =>
    placesOf(subject, patternOf(each)).some(({ path }) => formatPath(path) === formatPath(each.path));
  for (; place.parent && place.path.length > 1 && !isNamed(place); exact = false) place = place.parent;
  const json = exact && !secret && 'encodes' in place.value && place.value.encodes ? insideJson(place) : undefined;
  const inner =
    json && innerLeaves(leaf)?.map((each) => ({ each, ...descend(json, each.path, parsedJson(leaf.after)) }));
  if (inner?.length && inner.every((found) => found.exact && isNamed(found.place)))
    return inner.map((found) => targetAt(diagnosis, found.place, found.each, true));
  return [targetAt(diagnosis, place, leaf, exact)];
}
